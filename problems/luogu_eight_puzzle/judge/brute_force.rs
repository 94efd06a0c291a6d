//! The bounds, and a breadth-first search. Every board must be solvable.
use crate::common::boards::{from_digits, slides};
use crate::common::textbook::fewest_moves;
use crate::problems::expected::assert_lines;
use crate::problems::tokens::assert_same_items;

pub fn assert_in_bounds(input: &str) {
	assert_same_items(input.as_bytes(), b"012345678\n");
}

pub fn assert_right(input: &str, expected: &str) {
	let moves = fewest_moves(from_digits(input), slides, &from_digits("123804765"));
	assert_lines(expected, [moves.expect("the board cannot be solved")]);
}
