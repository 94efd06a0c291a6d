//! Luogu P1379 Eight Puzzle: find the fewest slides to a goal that is a spiral.
//!
//! Task: a move slides a tile into the blank of a 3×3 board. Make the board read `123804765`.
//! Input: one token of nine digits lists the board row by row. The blank is `0`, and it may come
//! first.
//! Output: print the fewest moves, or `-1` if the goal cannot be reached.
//! Time limit: 1 s, as contestants report.
//! Memory limit: 125 MB, as contestants report.
//!
//! State: the board. This goal does not have the parity of `123456780`, so the parity of the start
//! must be compared with the goal's own parity.
//! Heuristic: the sum of the tiles' Manhattan distances, without the blank. A move takes one tile
//! one step, so it lowers the sum by at most 1.
use astar_kit::eight_puzzle;
use astar_kit::scanner::Scanner;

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

	match eight_puzzle::solve(&start, &[1, 2, 3, 8, 0, 4, 7, 6, 5]) {
		Some(moves) => println!("{}", moves.len()),
		None => println!("-1"),
	}
}
