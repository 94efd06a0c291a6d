//! The bounds, and a breadth-first search.
use crate::common::boards::swaps;
use crate::common::textbook::fewest_moves;
use crate::problems::expected::assert_lines;
use crate::problems::tokens::Tokens;

pub const GOAL: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

fn read(input: &str) -> [u8; 9] {
	Tokens::read_all(input, |tokens| tokens.arrangement(GOAL)).try_into().unwrap()
}

pub fn assert_in_bounds(input: &str) {
	read(input);
}

pub fn assert_right(input: &str, expected: &str) {
	assert_lines(expected, fewest_moves(read(input), swaps, &GOAL));
}
