//! The `show` command.
use super::vscode;
use crate::args::Args;
use crate::cases;
use crate::catalog::{self, Problem, Snippet};
use crate::console::Stop;
use crate::output::deliver;
use crate::suggest::unknown_snippet;
use std::ffi::OsString;

enum Entry {
	Snippet(&'static Snippet),
	Problem(&'static Problem),
}

pub fn show(words: &[OsString]) -> Result<(), Stop> {
	let args = Args::parse(words, &["--output"], &["--solution", "--vscode"])?;
	let mut names: Vec<String> = Vec::new();
	for name in args.positional.iter().map(|name| name.to_string_lossy().into_owned()) {
		if !names.contains(&name) {
			names.push(name); // a snippet pasted twice would not compile
		}
	}
	let entries = names.iter().map(|name| entry(name)).collect::<Result<Vec<_>, _>>()?;
	args.at_most_one_of(["--solution", "--vscode"])?;
	let text = match (args.get("--solution"), args.get("--vscode")) {
		(_, Some(_)) => editor_file(&entries),
		_ if entries.is_empty() => {
			Err("Give a name. Use `astar-kit list` to see the names.".to_string())
		}
		(Some(_), None) => join(&entries, solution),
		(None, None) => join(&entries, describe),
	};
	deliver(&args, &text?, &[])
}

fn entry(name: &str) -> Result<Entry, String> {
	let known = catalog::snippet_names().chain(catalog::problem_names());
	let snippet = catalog::snippet(name).map(Entry::Snippet);
	let entry = snippet.or_else(|| catalog::problem(name).map(Entry::Problem));
	entry.ok_or_else(|| unknown_snippet("snippet or problem", name, known))
}

fn join(entries: &[Entry], text: fn(&Entry) -> Result<String, String>) -> Result<String, String> {
	Ok(entries.iter().map(text).collect::<Result<Vec<_>, _>>()?.join("\n"))
}

fn describe(entry: &Entry) -> Result<String, String> {
	let problem = match entry {
		Entry::Snippet(snippet) => return Ok(snippet.source.to_string()),
		Entry::Problem(problem) => problem,
	};
	let cases::Case { input, expected, .. } = &cases::samples_of(problem)?[0];
	let expected = expected.as_deref().unwrap_or_default();
	Ok(format!("{}\n\nSample input:\n{input}\nSample output:\n{expected}", problem.statement()))
}

fn solution(entry: &Entry) -> Result<String, String> {
	match entry {
		Entry::Problem(problem) => Ok(problem.plain.unwrap_or(problem.source).to_string()),
		Entry::Snippet(it) => {
			Err(format!("The option --solution needs a problem, but {} is a snippet.", it.name))
		}
	}
}

fn editor_file(entries: &[Entry]) -> Result<String, String> {
	let snippet = |entry: &Entry| match *entry {
		Entry::Snippet(snippet) => Ok(snippet),
		Entry::Problem(it) => {
			Err(format!("The option --vscode needs a snippet, but {} is a problem.", it.name))
		}
	};
	let snippets = match entries {
		[] => catalog::SNIPPETS.iter().collect(),
		_ => entries.iter().map(snippet).collect::<Result<Vec<_>, _>>()?,
	};
	Ok(vscode::snippets_file(&snippets))
}
