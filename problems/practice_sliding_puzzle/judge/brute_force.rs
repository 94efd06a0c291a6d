//! The bounds, and a breadth-first search from the goal that lists every solvable board.
use crate::common::boards::{cell_of, steps};
use crate::common::textbook::breadth_first;
use crate::problems::expected::{assert_lines, or_minus_one};
use crate::problems::tokens::Tokens;

/// The number of columns, and the boards.
fn read(input: &str) -> (usize, Vec<Vec<u8>>) {
	Tokens::read_all(input, |tokens| {
		let rows: u8 = tokens.within(2..=6);
		let cols = tokens.within(2..=(15 / rows).min(6));
		let most_boards = match (rows.min(cols), rows.max(cols)) {
			(2, 6) => 200,
			(3, 5) => 20,
			_ => 2000,
		};
		(cols.into(), tokens.cases(most_boards, |tokens| tokens.arrangement(0..rows * cols)))
	})
}

pub fn assert_in_bounds(input: &str) {
	read(input);
}

pub fn assert_right(input: &str, expected: &str) {
	let (cols, boards) = read(input);
	let cells = boards[0].len();
	let slides = |board: &Vec<u8>| {
		let blank = cell_of(board, 0);
		let mut next_boards = Vec::new();
		for cell in (0..cells).filter(|&cell| steps(cols, cell, blank) == 1) {
			let mut next = board.clone();
			next.swap(blank, cell);
			next_boards.push(next);
		}
		next_boards
	};
	let goal = (1..cells as u8).chain([0]).collect();
	let distances = breadth_first(vec![goal], usize::MAX, slides);
	assert_lines(expected, boards.iter().map(|board| or_minus_one(distances.get(board))));
}
