//! The `list` command.
use crate::args::Args;
use crate::catalog::{summary, Problem, Snippet, PROBLEMS, SNIPPETS};
use crate::console::{emit, table, Stop};
use crate::limit::{Limit, Origin};
use std::ffi::OsString;
use std::fmt::Display;

const PLAIN: &str = "Plain snippets, to read and edit:";
const FAST: &str = "Fast searches, to call as they are:";
const TOOLS: &str = "Tools:";
const PROBLEMS_TITLE: &str =
	"Problems (* marks a limit that contestants report, and `plain` marks a plain solution):";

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
		problem.time_limit().map_or(String::new(), |limit| limit_cell(limit, 2, "s")),
		problem.memory_limit().map_or(String::new(), |limit| limit_cell(limit, 4, "MB")),
		problem.plain.map_or("", |_| "plain").to_string(),
		summary(problem.source).to_string(),
	]
}

fn limit_cell(limit: Limit<impl Display>, width: usize, unit: &str) -> String {
	let mark = if limit.origin == Origin::Reported { "*" } else { "" };
	format!("{:width$} {unit}{mark}", limit.amount)
}
