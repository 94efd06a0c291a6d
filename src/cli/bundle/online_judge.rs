//! Settles the condition `ONLINE_JUDGE` inside a source. Few judges set that flag, so a bundle
//! must not depend on it.
use super::code::Code;
use super::layout::Edit;

/// Writes `all()`, which always holds, wherever the name is a condition.
pub fn settling(code: &Code) -> Vec<Edit> {
	let uses = code.find(&["ONLINE_JUDGE"]).chain(code.find(&["r#ONLINE_JUDGE"]));
	// `ONLINE_JUDGE = "x"` is another condition, and the flag does not make it true.
	let has_value = |at: usize| code.text(at + 1) == "=" && code.text(at + 2) != ">";
	let conditions = uses.filter(|&at| !has_value(at) && is_condition(code, at));
	conditions.map(|at| (code.bytes(at, at), "all()".to_string())).collect()
}

fn is_condition(code: &Code, name: usize) -> bool {
	// These grow to the first and the last token of the whole condition.
	let (mut first, mut last) = (name, name);
	for open in code.enclosing(name) {
		match (code.before(open, 2), code.before(open, 1)) {
			(_, "all" | "any" | "not") => (first, last) = (open - 1, code.partner(open)),
			("cfg", "!") => return true,
			("cfg_select", "!") => return code.reads(last + 1, &["=", ">"]),
			(_, "cfg") => return is_in_attribute(code, open),
			(_, "cfg_attr") => return is_in_attribute(code, open) && first == open + 1,
			_ => break,
		}
	}
	false
}

/// Elsewhere, `cfg(...)` calls a function of the user's.
fn is_in_attribute(code: &Code, at: usize) -> bool {
	code.enclosing(at).any(|open| code.before(open, 1) == "#" || code.before(open, 2) == "#")
}
