//! The rules of a sliding puzzle. Tile 0 is the blank.
use super::grid::{find, Grid, SIDES};
use super::makes;
use astar_kit::plain_input::read;

/// A smaller puzzle uses only the first cells, and the others hold 0.
pub type Board = [u8; 16];

pub struct Puzzle {
	pub grid: Grid,
	/// The cell of each tile in the goal.
	pub homes: Vec<usize>,
}

pub fn board_of(tiles: impl IntoIterator<Item = u8>) -> Board {
	let mut board = [0; 16];
	for (cell, tile) in tiles.into_iter().enumerate() {
		board[cell] = tile;
	}
	board
}

impl Puzzle {
	/// The goal is 1, 2, 3 and so on, with the blank last.
	pub fn in_order(rows: usize, cols: usize) -> Puzzle {
		let last = rows * cols - 1;
		Puzzle { grid: Grid { rows, cols }, homes: [last].into_iter().chain(0..last).collect() }
	}

	pub fn read_board(&self) -> Board {
		board_of((0..self.grid.cells()).map(|_| read()))
	}

	pub fn slides(&self, board: &Board) -> Vec<Board> {
		let blank = find(board, 0);
		let slide = |cell: usize| {
			let mut next = *board;
			next.swap(blank, cell);
			next
		};
		self.grid.around(blank, &SIDES).map(slide).collect()
	}

	pub fn h(&self, board: &Board) -> u64 {
		let mut sum = 0;
		for cell in 0..self.grid.cells() {
			if board[cell] != 0 || makes("h_counts_the_blank") {
				let steps = self.grid.manhattan(cell, self.homes[board[cell] as usize]);
				sum += if makes("h_is_misplaced_tiles") { steps.min(1) } else { steps };
			}
		}
		sum
	}

	/// This rule is for the goal of `in_order`.
	pub fn is_solvable(&self, board: &Board) -> bool {
		let Grid { rows, cols } = self.grid;
		let smaller_after =
			|i: usize| board[i..].iter().filter(|&&t| t != 0 && t < board[i]).count();
		let inversions: usize = (0..board.len()).map(smaller_after).sum();
		let row_matters = cols % 2 == 0 || makes("parity_always_counts_the_row");
		let counts_row = row_matters && !makes("parity_ignores_the_row");
		let rows_below = if counts_row { rows - 1 - find(board, 0) / cols } else { 0 };
		(inversions + rows_below) % 2 == 0 || makes("no_parity_check")
	}

	/// The moves of the blank, in `UDLR`.
	pub fn letters(&self, path: &[Board]) -> String {
		let blanks: Vec<usize> = path.iter().map(|board| find(board, 0)).collect();
		self.grid.letters(&blanks)
	}
}
