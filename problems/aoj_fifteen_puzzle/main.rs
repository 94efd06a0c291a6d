//! AOJ ALDS1_13_C 15 Puzzle: find the fewest slides for a board that needs at most 45.
//!
//! Task: a move slides a tile into the blank of a 4×4 board. Make the board read 1 to 15, with the
//! blank last.
//! Input: 16 numbers list the board row by row, with `0` for the blank. It needs at most 45 moves.
//! Output: print the fewest moves, or `-1` if the board cannot be solved.
//!
//! State: the board.
//! Heuristic: the sum of the tiles' Manhattan distances, without the blank. A move takes one tile
//! one step, so it lowers the sum by at most 1. For a hard board, the snippet builds a stronger h.
use astar_kit::fifteen_puzzle::FifteenTable;
use astar_kit::scanner::{refuse, Scanner};

const GOAL: [u8; 16] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0];
/// A board of more than 70 moves can take minutes. This limit is reached within seconds.
const MAX_BOARDS_MADE: usize = 500_000_000;

fn main() {
	let mut input = Scanner::stdin();
	let mut board = [0; 16];
	board.copy_from_slice(&input.distinct("a tile", 16, 0..=15));
	input.finish();

	let mut boards_made = 0;
	let count_work = |new_boards: usize| {
		boards_made += new_boards;
		if boards_made > MAX_BOARDS_MADE {
			refuse("the search gave up, because this board needs too much work");
		}
	};
	match FifteenTable::new(&GOAL).solve_counting(&board, count_work) {
		Some(moves) => println!("{}", moves.len()),
		None => println!("-1"),
	}
}
