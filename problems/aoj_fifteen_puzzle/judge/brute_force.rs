//! The bounds, and a breadth-first search from both ends. It is `by_hand.rs` that checks the
//! promise of 45 moves, because it panics on a board that needs more.
use crate::common::boards::shallow_distance;
use crate::problems::expected::assert_lines;
use crate::problems::tokens::Tokens;

fn read(input: &str) -> [u8; 16] {
	Tokens::read_all(input, |tokens| tokens.board())
}

pub fn assert_in_bounds(input: &str) {
	read(input);
}

pub fn assert_right(input: &str, expected: &str) {
	assert_lines(expected, shallow_distance(read(input)));
}
