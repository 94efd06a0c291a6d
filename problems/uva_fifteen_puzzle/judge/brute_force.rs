//! The bounds. Each expected solution is replayed, and must be a shortest one. It is `by_hand.rs`
//! that checks the promise of 45 moves, because it panics on a board that needs more.
use crate::common::boards::assert_solutions;
use crate::problems::tokens::Tokens;

fn read(input: &str) -> Vec<[u8; 16]> {
	Tokens::read_all(input, |tokens| tokens.cases(100, |tokens| tokens.board()))
}

pub fn assert_in_bounds(input: &str) {
	read(input);
}

pub fn assert_right(input: &str, expected: &str) {
	assert_solutions(&read(input), expected, "This puzzle is not solvable.");
}
