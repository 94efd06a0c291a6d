//! Joins a solution, its other files and the snippets that it imports into the one file that a
//! judge takes. The solution comes first, line for line, so a judge's line numbers are the user's.
mod code;
pub mod command;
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
use crate::suggest::unknown;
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
enum Comments {
	Keep,
	Strip,
}

/// Bundles a solution that is one file, such as the kit's own.
pub fn bundle(source: &str) -> Result<String, String> {
	from_text(source, Comments::Keep)
}

/// Bundles a user's file, which may lead to others beside it.
pub fn bundle_file(path: &Path) -> Result<String, String> {
	from_file(path, Comments::Keep)
}

fn from_text(source: &str, comments: Comments) -> Result<String, String> {
	add_kit(source, &[SourceFile { path: "main.rs".into(), text: source.to_string() }], comments)
}

fn from_file(path: &Path, comments: Comments) -> Result<String, String> {
	let text = text::read(path)?;
	if text.is_empty() {
		return Err(format!("{path:?} is empty"));
	}
	let (source, files) = gather::gather(SourceFile { path: path.to_path_buf(), text })?;
	add_kit(&source, &files, comments)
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
				let mend = "rename it, or delete it if an earlier bundle added it";
				Some((at, format!("this `{}` hides the kit; {mend}", code.text(at))))
			})?;
		}
		let is_bundle = code.before(own, 1) == "mod" && code.parent(own).is_none();
		return Ok(if is_bundle { edited(source, edits) } else { source.to_string() });
	}
	refuse_first(files, |code, paths| {
		let at = imports::first_unknown(code, paths)?;
		Some((at, unknown("snippet", code.text(at), catalog::snippet_names())))
	})?;
	refuse_first(&files[..1], |code, _| {
		let at = kit_module::prelude_removal(code)?;
		Some((at, format!("the snippets need std's prelude; remove `{}`", code.text(at))))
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
