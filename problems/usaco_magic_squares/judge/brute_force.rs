//! The bounds, and a breadth-first search that tries the moves in alphabetical order.
use crate::common::textbook::first_shortest_plan;
use crate::problems::expected::assert_lines;
use crate::problems::tokens::Tokens;

pub const START: [u8; 8] = [1, 2, 3, 4, 5, 6, 7, 8];
/// What A, B and C make of `START`.
const LISTINGS: [[usize; 8]; 3] =
	[[8, 7, 6, 5, 4, 3, 2, 1], [4, 1, 2, 3, 6, 7, 8, 5], [1, 7, 2, 4, 5, 3, 6, 8]];

pub fn moves(board: &[u8; 8]) -> Vec<[u8; 8]> {
	LISTINGS.map(|listing| listing.map(|from| board[from - 1])).to_vec()
}

fn read(input: &str) -> Vec<u8> {
	Tokens::read_all(input, |tokens| tokens.arrangement(START))
}

pub fn assert_in_bounds(input: &str) {
	read(input);
}

pub fn assert_right(input: &str, expected: &str) {
	let target = read(input);
	let (plan, _) = first_shortest_plan(START, moves, |board| *board == *target).unwrap();
	assert_lines(expected, [plan.len().to_string(), String::from_iter(plan)]);
}
