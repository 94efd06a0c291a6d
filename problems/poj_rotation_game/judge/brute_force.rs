//! The bounds, and a breadth-first search. A set of cells is a number with a bit for each cell.
use crate::common::textbook::first_shortest_plan;
use crate::problems::expected::assert_lines;
use crate::problems::tokens::{lines_before_zero, Tokens};

/// The eight middle cells.
pub const CENTRE: u32 = 0b11_1001_1001_1100_0000;
const A: [u32; 7] = [0, 2, 6, 11, 15, 20, 22];
const B: [u32; 7] = [1, 3, 8, 12, 17, 21, 23];
const C: [u32; 7] = [10, 9, 8, 7, 6, 5, 4];
const D: [u32; 7] = [19, 18, 17, 16, 15, 14, 13];
/// For A to H: a line, and how many places it shifts. Six places forward are one place back.
const MOVES: [([u32; 7], usize); 8] =
	[(A, 1), (B, 1), (C, 1), (D, 1), (B, 6), (A, 6), (D, 6), (C, 6)];

/// The cells that hold 1, those that hold 2, and those that hold 3.
pub fn cells_by_value(board: &[u8]) -> [u32; 3] {
	[1, 2, 3].map(|value| (0..24).map(|cell| u32::from(board[cell] == value) << cell).sum())
}

fn shifted(cells: u32, line: [u32; 7], places: usize) -> u32 {
	let mut after = cells;
	for i in 0..7 {
		let bit = (cells >> line[(i + places) % 7]) & 1;
		after = (after & !(1 << line[i])) | (bit << line[i]);
	}
	after
}

pub fn rotations<const N: usize>(sets: &[u32; N]) -> Vec<[u32; N]> {
	MOVES.map(|(line, places)| sets.map(|cells| shifted(cells, line, places))).to_vec()
}

pub fn centre_value(sets: [u32; 3]) -> usize {
	1 + sets.iter().position(|&cells| cells == CENTRE).unwrap()
}

fn read(input: &str) -> Vec<Vec<u8>> {
	let board = |line| Tokens::read_all(line, |tokens| tokens.arrangement([1, 2, 3].repeat(8)));
	lines_before_zero(input).map(board).collect()
}

pub fn assert_in_bounds(input: &str) {
	assert!(read(input).len() <= 30);
}

pub fn assert_right(input: &str, expected: &str) {
	let mut lines = Vec::new();
	for board in read(input) {
		let is_goal = |sets: &[u32; 3]| sets.contains(&CENTRE);
		let (plan, end) = first_shortest_plan(cells_by_value(&board), rotations, is_goal).unwrap();
		lines.push(if plan.is_empty() {
			"No moves needed".into()
		} else {
			String::from_iter(plan)
		});
		lines.push(centre_value(end).to_string());
	}
	assert_lines(expected, lines);
}
