//! The `list` command.
use crate::args::Args;
use crate::catalog::{summary, Problem, Snippet, PROBLEMS, SNIPPETS};
use crate::console::{emit, table, Stop};
use std::ffi::OsString;

const PLAIN: &str = "Plain snippets, to read and edit:";
const FAST: &str = "Fast searches, to call as they are:";
const TOOLS: &str = "Tools:";
const PROBLEMS_TITLE: &str =
	"Problems, with the judge's limits where known; `plain` marks a plain solution:";

pub fn list(words: &[OsString]) -> Result<(), Stop> {
	if let Some(word) = Args::parse(words, &[], &[])?.positional.first() {
		return Err(format!("list takes no argument, found {word:?}").into());
	}
	let mut sections = Vec::new();
	for title in [PLAIN, FAST, TOOLS] {
		let snippets = SNIPPETS.iter().filter(|snippet| tier(snippet) == title);
		sections.push(section(title, snippets.map(snippet_row).collect()));
	}
	sections.push(section(PROBLEMS_TITLE, PROBLEMS.iter().map(problem_row).collect()));
	emit(&sections.join("\n"))
}

fn tier(snippet: &Snippet) -> &'static str {
	match snippet.name {
		"check_heuristic" | "scanner" | "seeded_rng" => TOOLS,
		name if name.starts_with("plain_") => PLAIN,
		_ => FAST,
	}
}

fn section(title: &str, rows: Vec<Vec<String>>) -> String {
	format!("{title}\n{}", table(&rows))
}

fn snippet_row(snippet: &Snippet) -> Vec<String> {
	vec![format!("  {}", snippet.name), summary(snippet.source).to_string()]
}

fn problem_row(problem: &Problem) -> Vec<String> {
	vec![
		format!("  {}", problem.name),
		problem.time_limit().map_or(String::new(), |seconds| format!("{seconds:2} s")),
		problem.memory_limit().map_or(String::new(), |megabytes| format!("{megabytes:4} MB")),
		problem.plain.map_or("", |_| "plain").to_string(),
		summary(problem.source).to_string(),
	]
}
