//! A map whose cells are numbered row by row.
use super::makes;
use astar_kit::plain_input::{read, read_bytes};

/// (rows down, columns to the right).
pub type Step = (isize, isize);

/// Each step is a quarter turn from the one before it.
pub const SIDES: [Step; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
pub const JUMPS: [Step; 8] =
	[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

#[derive(Clone, Copy)]
pub struct Grid {
	pub rows: usize,
	pub cols: usize,
}

impl Grid {
	pub fn read_size() -> Grid {
		Grid { rows: read(), cols: read() }
	}

	pub fn read_map(self) -> Vec<u8> {
		(0..self.rows).flat_map(|_| read_bytes()).collect()
	}

	/// A row and a column, which are counted from `first`.
	pub fn read_cell(self, first: usize) -> usize {
		(read::<usize>() - first) * self.cols + read::<usize>() - first
	}

	pub fn cells(self) -> usize {
		self.rows * self.cols
	}

	pub fn step(self, cell: usize, (down, right): Step) -> Option<usize> {
		let is_forgotten = (down < 0 && makes("never_goes_up"))
			|| (down.min(right) < 0 && makes("only_right_and_down"));
		let column = (cell % self.cols) as isize + right;
		let stays_in_row = (0..self.cols as isize).contains(&column) || makes("rows_wrap");
		let next = cell.wrapping_add_signed(down * self.cols as isize + right);
		(next < self.cells() && stays_in_row && !is_forgotten).then_some(next)
	}

	pub fn around(self, cell: usize, steps: &[Step]) -> impl Iterator<Item = usize> + '_ {
		steps.iter().filter_map(move |&step| self.step(cell, step))
	}

	/// (rows apart, columns apart).
	pub fn gaps(self, a: usize, b: usize) -> (u64, u64) {
		let down = (a / self.cols).abs_diff(b / self.cols);
		let across = (a % self.cols).abs_diff(b % self.cols);
		(down as u64, across as u64)
	}

	pub fn manhattan(self, a: usize, b: usize) -> u64 {
		let (down, across) = self.gaps(a, b);
		down + across
	}

	/// The moves along a path, in `UDLR`.
	pub fn letters(self, path: &[usize]) -> String {
		let letter = |pair: &[usize]| {
			let side = SIDES.iter().position(|&step| self.step(pair[0], step) == Some(pair[1]));
			b"RDLU"[side.unwrap()] as char
		};
		path.windows(2).map(letter).collect()
	}
}

pub fn find(cells: &[u8], mark: u8) -> usize {
	cells.iter().position(|&cell| cell == mark).unwrap()
}
