//! Luogu P1379 Eight Puzzle: the fewest slides to a spiral goal.
//!
//! Task: slide tiles into the blank of a 3×3 board until it reads `123804765`.
//! Input: one token of nine digits, row by row, `0` the blank. It may begin with 0.
//! Output: the fewest moves; `-1` if the goal cannot be reached.
//!
//! State: the board.
//! Heuristic: the Manhattan sum with the blank left out. A move shifts one tile one step. This
//! goal is in the other parity class from `123456780`, so parity is compared with the goal's.
use astar_kit::eight_puzzle;
use astar_kit::scanner::{Printer, Scanner};

fn main() {
	let mut input = Scanner::stdin();
	let digits = input.row("a board", 9, "012345678").to_vec();
	let mut start = [0; 9];
	for (cell, &digit) in digits.iter().enumerate() {
		if digits[..cell].contains(&digit) {
			input.fail(format!("expected each tile once, found {} again", digit as char));
		}
		start[cell] = digit - b'0';
	}
	input.finish();

	let moves = eight_puzzle::solve(&start, &[1, 2, 3, 8, 0, 4, 7, 6, 5]);
	Printer::stdout().line(moves.map_or(-1, |moves| moves.len() as i64));
}
