//! The bounds, and a breadth-first search.
use crate::common::boards::{cell_of, swapped};
use crate::common::textbook::fewest_moves;
use crate::problems::expected::{assert_lines, or_minus_one};
use crate::problems::tokens::{assert_same_items, Tokens};

pub const GOAL: [u8; 25] = *b"111110111100*110000100000";

pub fn jumps(board: &[u8; 25]) -> Vec<[u8; 25]> {
	let gap = cell_of(board, b'*');
	let is_jump = |cell: &usize| (cell / 5).abs_diff(gap / 5) * (cell % 5).abs_diff(gap % 5) == 2;
	(0..25).filter(is_jump).map(|cell| swapped(board, cell, gap)).collect()
}

fn read(input: &str) -> Vec<[u8; 25]> {
	let board = |tokens: &mut Tokens| tokens.rows((5, 5), "01", "*").concat().into_bytes();
	let boards = Tokens::read_all(input, |tokens| tokens.cases(10, board));
	boards.into_iter().map(|cells| cells.try_into().unwrap()).collect()
}

pub fn assert_in_bounds(input: &str) {
	for board in read(input) {
		assert_same_items(&board, &GOAL);
	}
}

pub fn assert_right(input: &str, expected: &str) {
	let answer = |board| or_minus_one(fewest_moves(board, jumps, &GOAL));
	assert_lines(expected, read(input).into_iter().map(answer));
}
