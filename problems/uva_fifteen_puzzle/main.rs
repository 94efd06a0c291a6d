//! UVa 10181 15-Puzzle Problem: solve many 15-puzzles, and print their moves.
//!
//! Task: a move slides a tile into the blank of a 4×4 board. Make the board read 1 to 15, with the
//! blank last.
//! Input: the first line has the number of boards. Each board is 16 numbers, with `0` for the blank.
//! The judge's boards need at most 45 moves, if they can be solved.
//! Output: print one line for each board. It has the moves of the blank as the letters `LRUD`, or
//! the sentence `This puzzle is not solvable.` It is empty for a solved board. Any solution of up
//! to 50 moves is right.
//!
//! State: the board.
//! Heuristic: the sum of the Manhattan distances. If the boards are hard, the snippet changes to
//! three pattern databases. Each counts only the moves of its own tiles, so their values can be added.
use astar_kit::fifteen_puzzle::FifteenTable;
use astar_kit::scanner::{refuse, Scanner};
use std::fmt::Write;

const GOAL: [u8; 16] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0];
const NO_SOLUTION: &str = "This puzzle is not solvable.";
/// Many boards of more than 70 moves would take hours. This limit is reached within seconds.
const MAX_BOARDS_MADE: u64 = 500_000_000;

fn main() {
	let mut input = Scanner::stdin();
	let count = input.int("the number of boards", 0..=10_000);
	let mut boards = vec![[0; 16]; count];
	for board in &mut boards {
		board.copy_from_slice(&input.distinct("a tile", 16, 0..=15));
	}
	input.finish();

	let table = FifteenTable::new(&GOAL);
	let mut boards_made = 0;
	let mut count_work = |new_boards: usize| {
		boards_made += new_boards as u64;
		if boards_made > MAX_BOARDS_MADE {
			refuse("the search gave up, because these boards need too much work");
		}
	};
	let mut out = String::new();
	for board in &boards {
		match table.solve_counting(board, &mut count_work) {
			Some(moves) => writeln!(out, "{}", moves).unwrap(),
			None => writeln!(out, "{}", NO_SOLUTION).unwrap(),
		}
	}
	print!("{}", out);
}
