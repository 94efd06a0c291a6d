//! The `list` command.
use crate::args::Args;
use crate::catalog::{self, summary, Problem, PROBLEMS};
use crate::console::{emit, table, Stop};
use crate::display::quoted;
use crate::limit::{Limit, Origin};
use std::ffi::OsString;
use std::fmt::Display;

/// The plain and the fast snippet of each main search.
const MAIN_SEARCHES: [(&str, [&str; 2]); 4] = [
	("Grid A*", ["plain_grid", "grid_astar"]),
	("8-puzzle", ["plain_eight", "eight_puzzle"]),
	("IDA*", ["plain_idastar", "idastar"]),
	("K-th shortest path", ["plain_kth", "kth_path"]),
];
/// The README's table for choosing a snippet. Its first row is the heading.
const CHOICES: [[&str; 3]; 6] = [
	["A state is", "Every move costs 1", "Moves have costs"],
	["A cell of a map", "plain_grid, then grid_astar", "plain_grid, then dense_astar"],
	["A number below n", "plain_bfs, then dense_bfs", "plain_astar, then dense_astar"],
	["Any hashable value", "plain_bfs, then bfs or bidirectional", "plain_astar, then astar"],
	["A vertex in a list of edges", "plain_bfs, then dense_bfs", "plain_astar, then graph_astar"],
	["One of too many to store", "plain_idastar or plain_deepening, then idastar", "The same"],
];

const MAIN_TITLE: &str =
	"The four main searches (read and edit a plain_ snippet, or call the fast one below it):";
const CHOICES_TITLE: &str = "For any other search, ask what a state is, and what a move costs. \
	With a good heuristic, use the last column:";
const GENERAL_TITLE: &str = "The other snippets in that table:";
const SPECIAL_TITLE: &str = "Helpers and special cases:";
const PROBLEMS_TITLE: &str =
	"Problems (* marks a limit that contestants report, and `plain` marks a plain solution):";

pub fn list(words: &[OsString]) -> Result<(), Stop> {
	if let Some(word) = Args::parse(words, &[], &[])?.positional.first() {
		let word = quoted(word);
		return Err(format!("The command list takes no argument, but you gave {word}.").into());
	}
	let is_main = |name| MAIN_SEARCHES.iter().any(|(_, pair)| pair.contains(&name));
	let mut others: Vec<&str> = catalog::snippet_names().filter(|&name| !is_main(name)).collect();
	others.sort_by_key(|name| !name.starts_with("plain_"));
	let (general, special): (Vec<_>, Vec<_>) = others.into_iter().partition(|name| is_choice(name));
	let sections = [
		main_searches(),
		section(CHOICES_TITLE, CHOICES.map(choice_row).to_vec()),
		section(GENERAL_TITLE, general.into_iter().map(snippet_row).collect()),
		section(SPECIAL_TITLE, special.into_iter().map(snippet_row).collect()),
		section(PROBLEMS_TITLE, PROBLEMS.iter().map(problem_row).collect()),
	];
	emit(&sections.join("\n"))
}

fn main_searches() -> String {
	let mut text = format!("{MAIN_TITLE}\n");
	let rows: Vec<_> = MAIN_SEARCHES.iter().flat_map(|(_, pair)| pair.map(snippet_row)).collect();
	let table = table(&rows);
	let lines: Vec<&str> = table.lines().collect();
	for ((search, _), pair) in MAIN_SEARCHES.iter().zip(lines.chunks(2)) {
		text += &format!("  {search}\n  {}\n  {}\n", pair[0], pair[1]);
	}
	text
}

fn is_choice(name: &str) -> bool {
	CHOICES.iter().flatten().any(|cell| cell.split([' ', ',']).any(|word| word == name))
}

fn choice_row([state, unit_costs, any_costs]: [&str; 3]) -> Vec<String> {
	vec![format!("  {state}"), unit_costs.to_string(), any_costs.to_string()]
}

fn section(title: &str, rows: Vec<Vec<String>>) -> String {
	format!("{title}\n{}", table(&rows))
}

fn snippet_row(name: &str) -> Vec<String> {
	let snippet = catalog::snippet(name).expect("the groups name only snippets");
	vec![format!("  {name}"), summary(snippet.source)]
}

fn problem_row(problem: &Problem) -> Vec<String> {
	vec![
		format!("  {}", problem.name),
		problem.time_limit().map_or(String::new(), |limit| limit_cell(limit, 2, "s")),
		problem.memory_limit().map_or(String::new(), |limit| limit_cell(limit, 4, "MB")),
		problem.plain.map_or("", |_| "plain").to_string(),
		summary(problem.source),
	]
}

fn limit_cell(limit: Limit<impl Display>, width: usize, unit: &str) -> String {
	let mark = if limit.origin == Origin::Reported { "*" } else { "" };
	format!("{:width$} {unit}{mark}", limit.amount)
}
