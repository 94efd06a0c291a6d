//! The commands that print what the tool carries: `list` and `show`.
pub mod help;

use crate::args::Args;
use crate::cases;
use crate::catalog::{self, summary, Problem, Snippet, PROBLEMS, SNIPPETS};
use crate::console::{emit, table, Stop};
use crate::suggest::unknown;
use std::ffi::OsString;

pub fn list(words: &[OsString]) -> Result<(), Stop> {
	if let Some(word) = Args::parse(words, &[], &[])?.positional.first() {
		return Err(format!("list takes no argument, found {word:?}").into());
	}
	let row = |name: &str, source: &str| vec![format!("  {name}"), summary(source).to_string()];
	let snippets: Vec<_> = SNIPPETS.iter().map(|it| row(it.name, it.source)).collect();
	let problems: Vec<_> = PROBLEMS.iter().map(|it| row(it.name, it.source)).collect();
	emit(&format!("Snippets:\n{}\nProblems:\n{}", table(&snippets), table(&problems)))
}

pub fn show(words: &[OsString]) -> Result<(), Stop> {
	let args = Args::parse(words, &[], &["--vscode"])?;
	let vscode = args.get("--vscode").is_some();
	let mut names: Vec<String> = Vec::new();
	for name in args.positional.iter().map(|name| name.to_string_lossy().into_owned()) {
		if !names.contains(&name) {
			names.push(name); // a snippet pasted twice would not compile
		}
	}
	if names.is_empty() && vscode {
		names.extend(catalog::snippet_names().map(String::from));
	} else if names.is_empty() {
		return Err("expected a name; `astar-kit list` gives them".to_string().into());
	}
	let show_one = |name: &String| match (catalog::snippet(name), catalog::problem(name)) {
		(Some(snippet), _) if vscode => Ok(editor_entry(snippet)),
		(Some(snippet), _) => Ok(snippet.source.to_string()),
		(_, Some(_)) if vscode => Err(format!("--vscode takes snippets, and {name} is a problem")),
		(_, Some(problem)) => describe(problem),
		_ => {
			let known = catalog::snippet_names().chain(catalog::problem_names());
			Err(unknown("snippet or problem", name, known))
		}
	};
	let parts = names.iter().map(show_one).collect::<Result<Vec<_>, _>>()?;
	emit(&if vscode { format!("{{\n{}\n}}\n", parts.join(",\n")) } else { parts.join("\n") })
}

fn describe(problem: &Problem) -> Result<String, String> {
	let cases::Case { input, expected, .. } = &cases::samples_of(problem)?[0];
	Ok(format!("{}\n\nSample input:\n{input}\nSample output:\n{expected}", problem.statement()))
}

fn editor_entry(snippet: &Snippet) -> String {
	// The editor reads `$` and `\` in a body as its own syntax, before JSON's escapes apply.
	let as_text = |line: &str| json(&line.replace('\\', "\\\\").replace('$', "\\$"));
	let body: Vec<String> = snippet.source.lines().map(as_text).collect();
	let fields = [
		format!("\"prefix\": {}", json(snippet.name)),
		"\"scope\": \"rust\"".to_string(),
		format!("\"description\": {}", json(summary(snippet.source))),
		format!("\"body\": [\n      {}\n    ]", body.join(",\n      ")),
	];
	format!("  {}: {{\n    {}\n  }}", json(snippet.name), fields.join(",\n    "))
}

fn json(text: &str) -> String {
	let escape = |c: char| match c {
		'"' | '\\' => format!("\\{c}"),
		'\0'..='\x1f' => format!("\\u{:04x}", c as u32),
		_ => c.to_string(),
	};
	format!("\"{}\"", text.chars().map(escape).collect::<String>())
}
