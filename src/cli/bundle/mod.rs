//! Joins a solution, its other files and the snippets that it imports into the one file that a
//! judge takes. The solution comes first, line for line, so a judge's line numbers are the user's.
mod code;
pub mod command;
mod crates;
mod gather;
pub mod help;
mod imports;
mod kit_module;
mod layout;
mod paths;
mod references;
mod reroute;
mod tokens;

use crate::catalog::{self, Snippet};
use crate::suggest::unknown_snippet;
use crate::text;
use code::Code;
use layout::{edited, stripped};
use paths::{paths, ItemPath};
use std::path::{Path, PathBuf};

const KIT: &str = "astar_kit";

struct SourceFile {
	path: PathBuf,
	text: String,
}

/// What becomes of the snippets' comments and blank lines.
#[derive(Clone, Copy, PartialEq)]
pub enum Comments {
	Keep,
	Strip,
}

pub struct Bundle {
	pub text: String,
	/// The crates that it needs, other than the standard library.
	pub crates: Vec<String>,
	/// The user's files that it was made from.
	pub files: Vec<PathBuf>,
}

impl Bundle {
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
pub fn from_text(source: &str, comments: Comments) -> Result<Bundle, String> {
	let file = SourceFile { path: "main.rs".into(), text: source.to_string() };
	Ok(Bundle { text: add_kit(source, &[file], comments)?, crates: Vec::new(), files: Vec::new() })
}

/// Bundles a user's file, which may lead to others beside it.
pub fn from_file(path: &Path, comments: Comments) -> Result<Bundle, String> {
	let text = text::read(path)?;
	if text.is_empty() {
		return Err(format!("The file {} is empty.", text::quoted(path)));
	}
	let gathered = gather::gather(SourceFile { path: path.to_path_buf(), text })?;
	Ok(Bundle {
		text: add_kit(&gathered.source, &gathered.code_files, comments)?,
		crates: crates::outside_crates(&Code::new(&gathered.source)),
		files: gathered.paths,
	})
}

/// `files` are those that `source` was joined from: a refusal names a line in one of them.
fn add_kit(source: &str, files: &[SourceFile], comments: Comments) -> Result<String, String> {
	let code = Code::new(source);
	let paths = paths(&code);
	let snippets = imports::imported_snippets(&code, &paths);
	if snippets.is_empty() && !paths.iter().any(|path| path.names(&code).contains(&KIT)) {
		return Ok(source.to_string());
	}
	let names = reroute::global_names(&code, &paths);
	let mut edits = reroute::rerouting(&code, &paths, &names);
	if let Some(own) = reroute::own_item(&code, &paths, &names) {
		if !stands_in_for_kit(&code, &paths, own, &snippets) {
			refuse_first(files, |code, paths| {
				let at = reroute::own_item(code, paths, &names)?;
				let advice = "Rename it, or delete it if an earlier bundle added it.";
				Some((at, format!("This `{}` hides the kit. {advice}", code.text(at))))
			})?;
		}
		let is_bundle = code.before(own, 1) == "mod" && code.parent(own).is_none();
		return Ok(if is_bundle { edited(source, edits) } else { source.to_string() });
	}
	refuse_first(files, |code, paths| {
		let at = imports::first_unknown(code, paths)?;
		Some((at, unknown_snippet("snippet", code.text(at), catalog::snippet_names())))
	})?;
	refuse_first(&files[..1], |code, _| {
		let at = kit_module::prelude_removal(code)?;
		Some((at, format!("The snippets need the standard prelude. Remove `{}`.", code.text(at))))
	})?;

	edits.extend(kit_module::unforbidding(&code));
	let text = |snippet: &&Snippet| match comments {
		Comments::Keep => snippet.source.to_string(),
		Comments::Strip => stripped(snippet.source),
	};
	let module = kit_module::kit_module(&code, &snippets.iter().map(text).collect::<String>());
	Ok(format!("{}\n{module}", edited(source, edits)))
}

/// Whether the user's item named `own` is all that the paths to the kit need, as in a bundle.
fn stands_in_for_kit(code: &Code, paths: &[ItemPath], own: usize, snippets: &[&Snippet]) -> bool {
	let inside = |open: usize| open..code.partner(open);
	let holds = |snippet: &&Snippet| {
		inside(own + 1).any(|at| code.text(at) == snippet.name)
			|| code.parent(own).is_none() && code.find(&["mod", snippet.name]).count() > 0
	};
	let sees = |at: usize| code.parent(own).map_or(true, |open| inside(open).contains(&at));
	let mut starts = paths.iter().map(|path| path.segments[0]).filter(|&at| code.text(at) == KIT);
	snippets.iter().all(holds) && starts.all(sees)
}

/// Refuses at the first token, in any file, for which `find` gives a cause.
fn refuse_first(
	files: &[SourceFile],
	find: impl Fn(&Code, &[ItemPath]) -> Option<(usize, String)>,
) -> Result<(), String> {
	files.iter().try_for_each(|file| {
		let code = Code::new(&file.text);
		let found = find(&code, &paths(&code));
		found.map_or(Ok(()), |(at, cause)| Err(fault(&file.path, &code, at, &cause)))
	})
}

fn fault(path: &Path, code: &Code, at: usize, cause: &str) -> String {
	format!("{}:{}: {cause}", text::printable(&path.to_string_lossy()), code.line(at))
}
