//! The bounds. Each expected solution is replayed, and must be a shortest one.
use crate::common::boards::assert_solutions;
use crate::problems::tokens::Tokens;

fn read(input: &str) -> Vec<[u8; 9]> {
	let board = |line: &str| Tokens::read_all(&line.replace('x', "0"), |tokens| tokens.board());
	input.lines().map(board).collect()
}

pub fn assert_in_bounds(input: &str) {
	assert!(read(input).len() <= 40_000);
}

pub fn assert_right(input: &str, expected: &str) {
	assert_solutions(&read(input), expected, "unsolvable");
}
