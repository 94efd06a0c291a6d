//! Joins a solution, its other files and the snippets that it imports into the one file that a
//! judge takes. The solution comes first, so a judge's line numbers are usually the user's.
mod code;
pub mod command;
mod crates;
mod gather;
pub mod help;
mod imports;
mod kit_module;
mod layout;
mod online_judge;
mod paths;
mod references;
mod reroute;
mod tokens;

use crate::catalog;
use crate::display::{printable, quoted};
use crate::suggest::unknown_snippet;
use crate::text;
use code::Code;
use gather::{gather, Gathered};
use layout::{edited, stripped};
use paths::{paths, ItemPath};
use std::path::{Path, PathBuf};

const KIT: &str = "astar_kit";
const CREDIT: &str =
	concat!("// These snippets are from astar-kit ", env!("CARGO_PKG_VERSION"), ".");

struct SourceFile {
	path: PathBuf,
	text: String,
}

#[derive(Clone, Copy, Default)]
pub enum Purpose {
	/// The condition `ONLINE_JUDGE` holds, with or without the flag.
	#[default]
	Submission,
	/// The code for local use, such as debug prints, is kept.
	Local,
}

pub struct Bundle {
	/// The user's code.
	solution: String,
	/// The module of snippets, if the solution needs one.
	kit: Option<String>,
	/// The crates that it needs, other than the standard library.
	pub crates: Vec<String>,
	/// The user's files that it was made from.
	pub files: Vec<PathBuf>,
	/// Whether those files have `ONLINE_JUDGE` in a condition.
	pub uses_online_judge: bool,
}

impl Bundle {
	pub fn text(&self) -> String {
		self.joined(str::to_string)
	}

	/// Without the comments and blank lines of the snippets.
	fn stripped_text(&self) -> String {
		self.joined(stripped)
	}

	fn joined(&self, lay_out: fn(&str) -> String) -> String {
		match &self.kit {
			Some(kit) => format!("{}\n{CREDIT}\n{}", self.solution, lay_out(kit)),
			None => self.solution.clone(),
		}
	}

	/// For a message, such as "the crates `itertools` and `proconio`".
	pub fn crate_list(&self) -> String {
		match &self.crates[..] {
			[] => "no crate".to_string(),
			[only] => format!("the crate `{only}`"),
			[others @ .., last] => format!("the crates `{}` and `{last}`", others.join("`, `")),
		}
	}
}

/// Bundles one of the kit's own solutions.
pub fn from_text(source: &str) -> Result<Bundle, String> {
	let file = SourceFile { path: "main.rs".into(), text: source.to_string() };
	let (solution, kit) = add_kit(source, &[file])?;
	Ok(Bundle { solution, kit, crates: Vec::new(), files: Vec::new(), uses_online_judge: false })
}

/// Bundles a user's file, which may lead to others beside it.
pub fn from_file(path: &Path, purpose: Purpose) -> Result<Bundle, String> {
	let text = text::read(path)?;
	if text.is_empty() {
		return Err(format!("The file {} is empty.", quoted(path)));
	}
	let Gathered { source, code_files, paths, uses_online_judge } =
		gather(SourceFile { path: path.to_path_buf(), text }, purpose)?;
	let (solution, kit) = add_kit(&source, &code_files)?;
	let crates = crates::outside_crates(&Code::new(&source));
	Ok(Bundle { solution, kit, crates, files: paths, uses_online_judge })
}

/// Gives the source, with its paths leading to the module of snippets, and that module.
/// `files` are those that `source` was joined from: a refusal names a line in one of them.
fn add_kit(source: &str, files: &[SourceFile]) -> Result<(String, Option<String>), String> {
	let code = Code::new(source);
	let paths = paths(&code);
	let snippets = imports::imported_snippets(&code, &paths);
	if snippets.is_empty() && !paths.iter().any(|path| path.names(&code).contains(&KIT)) {
		return Ok((source.to_string(), None));
	}
	let names = reroute::global_names(&code, &paths);
	let mut edits = reroute::rerouting(&code, &paths, &names);
	let has_module = |name: &str| code.find(&["mod", name]).next().is_some();
	let is_bundle = code.find(&["mod", KIT]).any(|at| code.parent(at).is_none());
	if is_bundle && edits.is_empty() && snippets.iter().all(|snippet| has_module(snippet.name)) {
		return Ok((source.to_string(), None));
	}
	refuse_first(files, |code, paths| {
		let at = reroute::own_item(code, paths, &names)?;
		let cause = if is_bundle {
			format!("This file is already a bundle. Delete its `mod {KIT}` to bundle it again.")
		} else {
			format!("This `{}` hides the kit. Rename it.", code.text(at))
		};
		Some((at, cause))
	})?;
	refuse_first(files, |code, paths| {
		let at = imports::first_unknown(code, paths)?;
		Some((at, unknown_snippet("snippet", code.text(at), catalog::snippet_names())))
	})?;
	refuse_first(&files[..1], |code, _| {
		let at = kit_module::prelude_removal(code)?;
		Some((at, format!("The snippets need the standard prelude. Remove `{}`.", code.text(at))))
	})?;

	edits.extend(kit_module::unforbidding(&code));
	let snippets: String = snippets.iter().map(|snippet| snippet.source).collect();
	Ok((edited(source, edits), Some(kit_module::kit_module(&code, &snippets))))
}

/// Refuses at the first token, in any file, for which `find` gives a cause.
fn refuse_first(
	files: &[SourceFile],
	find: impl Fn(&Code, &[ItemPath]) -> Option<(usize, String)>,
) -> Result<(), String> {
	files.iter().try_for_each(|file| {
		let code = Code::new(&file.text);
		let found = find(&code, &paths(&code));
		found.map_or(Ok(()), |(at, cause)| Err(located(&file.path, &code, at, &cause)))
	})
}

fn located(path: &Path, code: &Code, at: usize, message: &str) -> String {
	format!("{}:{}: {message}", printable(&path.to_string_lossy()), code.line(at))
}
