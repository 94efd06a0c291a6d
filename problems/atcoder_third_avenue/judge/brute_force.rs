//! The bounds, and Dijkstra's algorithm that lists every jump from every letter.
use crate::common::maps::{cells_with, Cell, Map, Rule};
use crate::common::textbook::heap_search;
use crate::problems::expected::{assert_lines, or_minus_one};
use crate::problems::tokens::Tokens;

const ALPHABET: &str = ".#abcdefghijklmnopqrstuvwxyz";

pub fn assert_in_bounds(input: &str) {
	Tokens::read_all(input, |tokens| tokens.sized_rows(2000, ALPHABET, "SG"));
}

pub fn assert_right(input: &str, expected: &str) {
	let rows: Vec<String> = input.lines().skip(1).map(String::from).collect();
	let map = Map::floor_of(&rows);
	let moves = |&(r, c): &Cell| {
		let mut moves = map.steps((r, c), Rule::Four);
		let letter = rows[r].as_bytes()[c];
		if letter.is_ascii_lowercase() {
			moves.extend(cells_with(&rows, letter).into_iter().map(|to| (to, 1)));
		}
		moves
	};
	let [start, goal] = b"SG".map(|mark| cells_with(&rows, mark)[0]);
	assert_lines(expected, [or_minus_one(heap_search(start, moves, |_| 0, &goal))]);
}
