//! A grid's cells, and which of them may be entered from which.

pub const MAX_CELLS: usize = 1 << 24;

#[derive(Clone, Copy, PartialEq)]
pub enum Terrain {
	Floor,
	Wall,
	Water,
}

impl Terrain {
	/// As on Moving AI's maps, water can be crossed and left, but not entered from land.
	pub fn leads_to(self, next: Terrain) -> bool {
		use Terrain::{Floor, Water};
		matches!((self, next), (Floor | Water, Floor) | (Water, Water))
	}

	/// As a text map writes it.
	pub fn mark(self) -> char {
		match self {
			Terrain::Floor => '.',
			Terrain::Wall => '#',
			Terrain::Water => '~',
		}
	}
}

/// Cells are numbered row by row.
pub struct Map {
	pub cols: usize,
	pub cells: Vec<Terrain>,
}

impl Map {
	pub fn rows(&self) -> usize {
		self.cells.len() / self.cols
	}

	/// (row, column).
	pub fn place(&self, cell: usize) -> (usize, usize) {
		(cell / self.cols, cell % self.cols)
	}

	pub fn has_water(&self) -> bool {
		self.cells.contains(&Terrain::Water)
	}
}
