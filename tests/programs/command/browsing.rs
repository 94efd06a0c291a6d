//! `list` and `show`.
use super::call;
use crate::catalog::{problem_names, snippet, snippet_names, Problem, PROBLEMS, SNIPPETS};

#[test]
fn list_has_one_row_for_each_snippet_and_problem() {
	let list = call("list").quiet();
	for name in snippet_names().chain(problem_names()) {
		let rows = list.lines().filter(|line| line.split_whitespace().next() == Some(name));
		assert_eq!(rows.count(), 1, "{name}");
	}
}

#[test]
fn list_gives_the_limits_and_marks_plain_solutions() {
	let list = call("list").quiet();
	for Problem { name, source, plain, .. } in PROBLEMS.iter() {
		let field = |label: &str| source.lines().find_map(|line| line.strip_prefix(label));
		let limit = |label: &str| {
			let limit = field(label)?.trim_end_matches('.');
			Some(limit.replace(", as contestants report", "*"))
		};
		let time = limit("//! Time limit: ");
		let memory = limit("//! Memory limit: ");
		let plain = plain.map(|_| "plain");
		let cells = [Some(*name), time.as_deref(), memory.as_deref(), plain, field("//! ")];
		let words: Vec<&str> = cells.iter().flatten().flat_map(|cell| cell.split(' ')).collect();
		let has_words = |row: &str| Vec::from_iter(row.split_whitespace()).starts_with(&words);
		assert!(list.lines().any(has_words), "{words:?}");
	}
}

#[test]
fn show_solution_prefers_the_plain_one() {
	for problem in PROBLEMS.iter() {
		let expected = problem.plain.unwrap_or(problem.source);
		assert_eq!(call(&format!("show {} --solution", problem.name)).quiet(), expected);
	}
}

#[test]
fn show_gives_snippets_whole_and_problems_without_their_solution() {
	let source = |name| snippet(name).unwrap().source;
	assert_eq!(call("show yen jps yen").quiet(), format!("{}\n{}", source("yen"), source("jps")));
	for problem in PROBLEMS.iter() {
		let shown = call(&format!("show {}", problem.name)).quiet();
		let (_name, input, output) = problem.samples[0];
		assert!(shown.contains(input) && shown.contains(output.unwrap()), "{shown}");
		for part in ["Task: ", "Input: ", "Output: "] {
			assert_eq!(shown.contains(part), problem.source.contains(part), "{shown}");
		}
		for spoiler in ["State:", "Heuristic:", "fn main"] {
			assert!(!shown.contains(spoiler), "{shown}");
		}
	}
}

/// Takes one layer of backslashes off, where each of `special` must have one.
fn unescape(text: &str, special: &[char]) -> String {
	let (mut chars, mut plain) = (text.chars(), String::new());
	while let Some(c) = chars.next() {
		assert!(!special.contains(&c), "{c:?} is bare in {text:?}");
		plain.push(if c == '\\' { chars.next().unwrap() } else { c });
	}
	plain
}

#[test]
fn editor_snippets_decode_to_the_source() {
	let file = call("show --vscode").quiet();
	let mut decoded = String::new();
	for line in file.lines().filter_map(|line| line.strip_prefix("      \"")) {
		let json = line.trim_end_matches(',').strip_suffix('"').unwrap();
		assert!(!json.contains(char::is_control));
		decoded += &(unescape(&unescape(&json.replace("\\u0009", "\t"), &['"']), &['$']) + "\n");
	}
	assert_eq!(decoded, SNIPPETS.iter().map(|snippet| snippet.source).collect::<String>());
}
