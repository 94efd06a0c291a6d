//! Grids, and the rules of moving on them.
use super::random::Rng;
use super::textbook::heap_search;

pub type Cell = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
	Four,
	/// With the number of side cells that a diagonal needs free.
	King(usize),
	/// In units of `OCTILE_STEP`.
	Octile,
}

pub const UNIT_RULES: [Rule; 4] = [Rule::Four, Rule::King(0), Rule::King(1), Rule::King(2)];
pub const OCTILE_STEP: u64 = 1_000_000_000_000_000;
pub const OCTILE_DIAGONAL: u64 = 1_414_213_562_373_095;

/// Each cell's entry cost; `None` is a wall.
#[derive(Debug)]
pub struct Map(pub Vec<Vec<Option<u64>>>);

impl Map {
	/// Rows are split by `/`. A digit is a cost, `.` costs 1, and anything else is a wall.
	pub fn parse(text: &str) -> Map {
		let cost = |c: char| if c == '.' { Some(1) } else { c.to_digit(10).map(u64::from) };
		Map(text.split('/').map(|row| row.chars().map(cost).collect()).collect())
	}

	/// Every cell but `#` costs 1.
	pub fn floor_of(rows: &[String]) -> Map {
		Map(rows.iter().map(|row| row.chars().map(|c| (c != '#').then_some(1)).collect()).collect())
	}

	pub fn random(rng: &mut Rng, (rows, cols): Cell, wall_percent: usize, costs: &[u64]) -> Map {
		let mut cell = || (rng.below(100) >= wall_percent).then(|| rng.pick(costs));
		Map((0..rows).map(|_| (0..cols).map(|_| cell()).collect()).collect())
	}

	/// Any shape up to `most`, from empty to half walls.
	pub fn any(rng: &mut Rng, most: Cell, costs: &[u64]) -> Map {
		let size = (1 + rng.below(most.0), 1 + rng.below(most.1));
		let wall_percent = rng.pick(&[0, 5, 15, 30, 45]);
		Map::random(rng, size, wall_percent, costs)
	}

	pub fn size(&self) -> Cell {
		(self.0.len(), self.0[0].len())
	}

	pub fn any_cell(&self, rng: &mut Rng) -> Cell {
		(rng.below(self.size().0), rng.below(self.size().1))
	}

	pub fn entry(&self, (r, c): Cell) -> Option<u64> {
		*self.0.get(r)?.get(c)?
	}

	pub fn steps(&self, (r, c): Cell, rule: Rule) -> Vec<(Cell, u64)> {
		let around = |x: usize| [x.wrapping_sub(1), x, x + 1];
		let step = |to: Cell| {
			if to == (r, c) {
				return None;
			}
			let entry = self.entry(to)?;
			let sides = || [(to.0, c), (r, to.1)].into_iter().filter_map(|s| self.entry(s)).count();
			match (rule, to.0 != r && to.1 != c) {
				(Rule::Octile, false) => Some(OCTILE_STEP),
				(Rule::Octile, true) => (sides() == 2).then_some(OCTILE_DIAGONAL),
				(Rule::King(needed), true) => (sides() >= needed).then_some(entry),
				(_, diagonal) => (!diagonal).then_some(entry),
			}
		};
		let cells = around(r).into_iter().flat_map(|r| around(c).map(|c| (r, c)));
		cells.filter_map(|to| Some((to, step(to)?))).collect()
	}

	/// By Dijkstra.
	pub fn distance(&self, start: Cell, goal: Cell, rule: Rule) -> Option<u128> {
		self.entry(start)?;
		heap_search(start, |&cell| self.steps(cell, rule), |_| 0, &goal)
	}

	/// By four-way moves, from the top left to the bottom right.
	pub fn corner_to_corner(&self) -> Option<u128> {
		let (rows, cols) = self.size();
		self.distance((0, 0), (rows - 1, cols - 1), Rule::Four)
	}

	/// The cost of a route. Panics if it has other ends or an illegal step.
	pub fn replay(&self, cells: &[Cell], ends: (Cell, Cell), rule: Rule) -> u128 {
		assert_eq!((cells[0], cells[cells.len() - 1]), ends);
		let cost = |pair: &[Cell]| {
			let step = self.steps(pair[0], rule).into_iter().find(|step| step.0 == pair[1]);
			step.expect("an illegal step").1 as u128
		};
		cells.windows(2).map(cost).sum()
	}
}

pub fn cells_with(rows: &[String], mark: u8) -> Vec<Cell> {
	let cells = (0..rows.len()).flat_map(|r| (0..rows[r].len()).map(move |c| (r, c)));
	cells.filter(|&(r, c)| rows[r].as_bytes()[c] == mark).collect()
}

/// The rows of a 1000×1000 map, where a short diagonal wall shuts in the bottom right corner.
pub fn corner_walled_in(floor: &str, wall: &str) -> String {
	let mut text = String::new();
	for r in 0..1000 {
		for c in 0..1000 {
			text += if r + c == 1995 { wall } else { floor };
		}
		text.push('\n');
	}
	text
}

/// The cells that `UDLR` letters lead through.
pub fn spell_out(start: Cell, letters: &str) -> Vec<Cell> {
	let mut cells = vec![start];
	for letter in letters.chars() {
		let (r, c) = cells[cells.len() - 1];
		cells.push(match letter {
			'U' => (r - 1, c),
			'D' => (r + 1, c),
			'L' => (r, c - 1),
			'R' => (r, c + 1),
			_ => panic!("{letter} is no move"),
		});
	}
	cells
}
