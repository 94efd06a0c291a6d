//! The bounds, and a breadth-first search over (cell, time). The expected route must be safe.
use crate::common::maps::{cells_with, spell_out, Cell, Map, Rule};
use crate::common::textbook::breadth_first;
use crate::problems::tokens::Tokens;

/// No tiny map has this many cells.
const MOST_STEPS: usize = 99;

pub fn assert_in_bounds(input: &str) {
	Tokens::read_all(input, |tokens| tokens.sized_rows(1000, ".#M", "A"));
}

pub fn assert_right(input: &str, expected: &str) {
	let rows: Vec<String> = input.lines().skip(1).map(String::from).collect();
	let start = cells_with(&rows, b'A')[0];
	let map = Map::floor_of(&rows);
	let around = |at: Cell| map.steps(at, Rule::Four).into_iter().map(|(to, _)| to);
	let danger = breadth_first(cells_with(&rows, b'M'), MOST_STEPS, |&at| around(at).collect());
	let is_safe = |&(at, time): &(Cell, usize)| danger.get(&at).is_none_or(|&first| time < first);
	let is_exit = |(r, c): Cell| r == 0 || c == 0 || r + 1 == rows.len() || c + 1 == rows[0].len();

	let onward = |&(at, time): &(Cell, usize)| {
		around(at).map(|next| (next, time + 1)).filter(is_safe).collect()
	};
	let reached = breadth_first(vec![(start, 0)], MOST_STEPS, onward);
	let escapes = reached.keys().any(|&(at, _)| is_exit(at));
	assert_eq!(expected.starts_with("YES"), escapes);

	let route = spell_out(start, expected.split_whitespace().nth(2).unwrap_or_default());
	let end = route[route.len() - 1];
	map.replay(&route, (start, end), Rule::Four);
	assert!(!escapes || is_exit(end));
	assert!(route.into_iter().zip(0..).all(|step| is_safe(&step)));
}
