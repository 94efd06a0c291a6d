//! The module that holds the snippets, shielded from the user's macros and lints.
use super::code::{may_capture, Code};
use super::layout::Edit;
use super::KIT;
use std::collections::BTreeSet;

pub fn kit_module(user: &Code, snippets: &str) -> String {
	let (allowance, macros) = (allowance(user), std_macros(user, snippets));
	// Were it private, `pub use astar_kit as kit` would not compile.
	let is_exported = user.find(&["pub", "use"]).chain(user.find(&["pub", "extern"])).count() > 0;
	let visibility = if is_exported { "pub " } else { "" };
	format!("{allowance}{visibility}mod {KIT} {{\n{macros}{snippets}}}\n")
}

/// The user's macros are in scope in all that follows them, so std's are put back on top.
fn std_macros(user: &Code, snippets: &str) -> String {
	let defined: Vec<&str> = user.macros_defined().map(|name| name.text).collect();
	let snippets = Code::new(snippets);
	let own: Vec<&str> = snippets.macros_defined().map(|name| name.text).collect();
	let called = snippets.macros_called().map(|name| name.text).chain(["panic"]);
	let called: BTreeSet<&str> = called.filter(|name| !own.contains(name)).collect();
	let mut macros = String::new();
	for name in called.iter().filter(|name| defined.iter().any(|it| may_capture(it, name))) {
		let rule = format!("($($all:tt)*) => {{ ::std::{name}!($($all)*) }}");
		macros += &format!("#[allow(unused_macros)]\nmacro_rules! {name} {{ {rule} }}\n");
	}
	macros
}

/// Each `warn(`, `deny(` and `forbid(` of the crate.
fn lint_levels<'a>(user: &'a Code) -> impl Iterator<Item = usize> + 'a {
	let is_level = |at: usize| matches!(user.text(at), "warn" | "deny" | "forbid");
	user.crate_attributes().filter(move |&at| is_level(at) && user.text(at + 1) == "(")
}

/// The lints of one level that could find fault with a snippet.
fn lints(user: &Code, level: usize) -> Vec<String> {
	let list: Vec<&str> = (level + 2..user.partner(level + 1)).map(|at| user.text(at)).collect();
	let lints = list.split(|&text| text == ",").filter(|lint| !lint.contains(&"="));
	lints.map(|lint| lint.concat()).filter(|lint| !matches!(&**lint, "" | "unsafe_code")).collect()
}

/// The crate's lints never reached the kit while it was a crate of its own.
fn allowance(user: &Code) -> String {
	let mut lints: BTreeSet<String> = lint_levels(user).flat_map(|at| lints(user, at)).collect();
	if lints.is_empty() {
		return String::new();
	}
	// The copies may be unknown to this compiler, or be meant for a whole crate only.
	lints.extend(["unknown_lints", "unused_attributes", "warnings"].map(String::from));
	format!("#[allow({})]\n", Vec::from_iter(lints).join(", "))
}

/// `forbid` becomes `deny`, which is as strict but lets the module allow the lint.
pub fn unforbidding(user: &Code) -> Vec<Edit> {
	let forbids = |&at: &usize| user.text(at) == "forbid" && !lints(user, at).is_empty();
	lint_levels(user).filter(forbids).map(|at| (user.bytes(at, at), "deny".to_string())).collect()
}

/// A crate attribute that takes away the prelude, which the snippets use.
pub fn prelude_removal(user: &Code) -> Option<usize> {
	user.crate_attributes().find(|&at| matches!(user.text(at), "no_std" | "no_implicit_prelude"))
}
