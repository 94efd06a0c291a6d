//! UVa 10181 15-Puzzle Problem: solve many 15-puzzles, with their moves.
//!
//! Task: slide tiles into the blank of a 4×4 board until it reads 1 to 15, then the blank.
//! Input: a count, then that many boards of 16 numbers, `0` the blank. The judge's solvable boards
//! need at most 45 moves.
//! Output: a line a board: the blank's moves in `LRUD` (empty if solved), or
//! `This puzzle is not solvable.` Any solution of up to 50 moves is right.
//!
//! State: the board.
//! Heuristic: split the tiles into groups of 6, 6 and 3, and add up the moves that each group
//! needs of its own tiles. A move shifts one tile, so none is counted twice.
use astar_kit::fifteen_puzzle::{solvable, FifteenTable};
use astar_kit::scanner::{Printer, Scanner};

const GOAL: [u8; 16] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0];

fn main() {
	let mut input = Scanner::stdin();
	let mut boards = vec![[0; 16]; input.int("the number of boards", 0..=10_000)];
	for board in &mut boards {
		board.copy_from_slice(&input.distinct("a tile", 16, 0..=15));
	}
	input.finish();

	let table = boards.iter().any(|board| solvable(board, &GOAL)).then(|| FifteenTable::new(&GOAL));
	let mut out = Printer::stdout();
	for board in &boards {
		let moves = table.as_ref().and_then(|table| table.solve(board));
		out.line(moves.as_deref().unwrap_or("This puzzle is not solvable."));
	}
}
