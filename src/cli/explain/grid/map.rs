//! A grid's cells, and which of them may be entered from which.

pub const MAX_CELLS: usize = 1 << 24;

#[derive(Clone, Copy, PartialEq)]
pub enum Terrain {
	Floor,
	/// Land that costs this much to enter, from 2 to 9.
	Swamp(u8),
	Wall,
	Water,
}

impl Terrain {
	/// As in HOG2, the program of the Moving AI benchmarks, no move joins land and water.
	pub fn leads_to(self, next: Terrain) -> bool {
		use Terrain::{Floor, Swamp, Water};
		matches!((self, next), (Floor | Swamp(_), Floor | Swamp(_)) | (Water, Water))
	}

	pub fn entry_cost(self) -> u64 {
		match self {
			Terrain::Swamp(cost) => cost.into(),
			_ => 1,
		}
	}

	/// As a text map writes it.
	pub fn mark(self) -> char {
		match self {
			Terrain::Floor => '.',
			Terrain::Swamp(cost) => char::from(b'0' + cost),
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

	pub fn is_diagonal(&self, from: usize, to: usize) -> bool {
		let (from, to) = (self.place(from), self.place(to));
		from.0 != to.0 && from.1 != to.1
	}

	pub fn has_water(&self) -> bool {
		self.cells.contains(&Terrain::Water)
	}

	/// The costs that the swamps of this map have, in rising order.
	pub fn swamp_costs(&self) -> Vec<u8> {
		(2..=9).filter(|&cost| self.cells.contains(&Terrain::Swamp(cost))).collect()
	}
}
