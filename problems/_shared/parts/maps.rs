//! Grid maps for the generators, in `.` and `#`.
use super::{lines, Draw};
use astar_kit::seeded_rng::Rng;
use std::ops::{Index, IndexMut};

/// (row, column), or (rows, columns).
pub type Cell = (usize, usize);

/// A map, and the two ends of the trip that is asked about: at first, opposite corners.
pub struct Map {
	pub size: Cell,
	pub cells: Vec<u8>,
	pub start: Cell,
	pub goal: Cell,
}

impl Index<Cell> for Map {
	type Output = u8;

	fn index(&self, (r, c): Cell) -> &u8 {
		&self.cells[r * self.size.1 + c]
	}
}

impl IndexMut<Cell> for Map {
	fn index_mut(&mut self, (r, c): Cell) -> &mut u8 {
		&mut self.cells[r * self.size.1 + c]
	}
}

impl Map {
	pub fn walls_where((rows, cols): Cell, mut is_wall: impl FnMut(usize, usize) -> bool) -> Map {
		let cells = (0..rows * cols).map(|i| if is_wall(i / cols, i % cols) { b'#' } else { b'.' });
		Map {
			size: (rows, cols),
			cells: cells.collect(),
			start: (0, 0),
			goal: (rows - 1, cols - 1),
		}
	}

	/// Rows are split by `/`. `S` and `G` are floor, and move the ends.
	pub fn drawn(text: &str) -> Map {
		let cells = text.replace('/', "").into_bytes();
		let rows = text.split('/').count();
		let mut map = Map { cells, ..open((rows, (text.len() + 1) / rows - 1)) };
		for cell in map.all_cells() {
			match map[cell] {
				b'S' => (map.start, map[cell]) = (cell, b'.'),
				b'G' => (map.goal, map[cell]) = (cell, b'.'),
				_ => {}
			}
		}
		map
	}

	pub fn all_cells(&self) -> impl Iterator<Item = Cell> {
		let (rows, cols) = self.size;
		(0..rows * cols).map(move |i| (i / cols, i % cols))
	}

	pub fn any_cell(&self, rng: &mut Rng) -> Cell {
		(rng.below(self.size.0), rng.below(self.size.1))
	}

	/// Moves the ends, and makes them floor.
	pub fn trip(mut self, start: Cell, goal: Cell) -> Map {
		(self[start], self[goal]) = (b'.', b'.');
		Map { start, goal, ..self }
	}

	/// Between two different cells.
	pub fn any_trip(self, rng: &mut Rng) -> Map {
		let ends = rng.shuffled(self.all_cells());
		self.trip(ends[0], ends[1])
	}

	/// Builds a wall of this thickness round the goal.
	pub fn walled_in(mut self, thickness: usize) -> Map {
		for cell in self.all_cells() {
			let gap = cell.0.abs_diff(self.goal.0).max(cell.1.abs_diff(self.goal.1));
			if (1..=thickness).contains(&gap) {
				self[cell] = b'#';
			}
		}
		self
	}

	pub fn transposed(self) -> Map {
		let flip = |(r, c): Cell| (c, r);
		let turned = open(flip(self.size));
		let cells = turned.all_cells().map(|cell| self[flip(cell)]).collect();
		Map { cells, start: flip(self.start), goal: flip(self.goal), ..turned }
	}

	/// Turns about `per_million` of the floor cells into any of `marks`.
	pub fn sprinkled(mut self, rng: &mut Rng, marks: &[u8], per_million: usize) -> Map {
		for cell in self.cells.iter_mut().filter(|cell| **cell == b'.') {
			if rng.below(1_000_000) < per_million {
				*cell = rng.pick(marks);
			}
		}
		self
	}

	pub fn row_lines(&self) -> String {
		lines(self.cells.chunks(self.size.1).map(String::from_utf8_lossy))
	}

	/// The rows, with these letters at the start and the goal.
	pub fn marked(mut self, [start, goal]: [u8; 2]) -> String {
		let ends = (self.start, self.goal);
		self[ends.1] = goal;
		self[ends.0] = start;
		self.row_lines()
	}

	/// `rows cols`, with no line break.
	pub fn heading(&self) -> String {
		format!("{} {}", self.size.0, self.size.1)
	}

	fn beside(&self, (r, c): Cell, gap: usize) -> impl Iterator<Item = Cell> {
		let (rows, cols) = self.size;
		let around =
			[(r.wrapping_sub(gap), c), (r + gap, c), (r, c.wrapping_sub(gap)), (r, c + gap)];
		around.into_iter().filter(move |&(r, c)| r < rows && c < cols)
	}

	fn has_route(&self) -> bool {
		let (mut seen, mut stack) = (open(self.size), vec![self.start]);
		while let Some(cell) = stack.pop() {
			if self[cell] != b'#' && std::mem::replace(&mut seen[cell], b'#') != b'#' {
				stack.extend(self.beside(cell, 1));
			}
		}
		seen[self.goal] == b'#'
	}
}

pub fn open(size: Cell) -> Map {
	Map::walls_where(size, |_, _| false)
}

pub fn scattered(rng: &mut Rng, size: Cell, wall_percent: usize) -> Map {
	Map::walls_where(size, |_, _| rng.chance(wall_percent))
}

/// At least two cells, and at most seven a side.
pub fn tiny(rng: &mut Rng, wall_percents: &[usize]) -> Map {
	let most = rng.pick(&[3, 5, 7]);
	let size = (rng.range(1..=most), rng.range(most - 1..=most));
	let wall_percent = rng.pick(wall_percents);
	let map = scattered(rng, size, wall_percent);
	if rng.chance(50) {
		map.transposed()
	} else {
		map
	}
}

/// Scattered walls that leave a way from corner to corner: full of lures for a greedy search.
pub fn passable(rng: &mut Rng, size: Cell, wall_percent: usize) -> Map {
	loop {
		let map = scattered(rng, size, wall_percent).trip((0, 0), (size.0 - 1, size.1 - 1));
		if map.has_route() {
			return map;
		}
	}
}

/// One corridor that winds through half of the cells, from corner to corner.
pub fn snake((rows, cols): Cell) -> Map {
	let door = |r: usize| [cols - 1, 0][r / 2 % 2];
	Map::walls_where((rows, cols), |r, c| r % 2 == 1 && c != door(r) && r + 1 < rows)
}

pub const LATE_DETOUR_PURPOSE: &str =
	"a slightly shorter way starts with a detour, so h must not be even 1% too large";

/// Two corridors join the corners. The shorter one steps away from the goal near the start. The other
/// is two moves longer, and steps away only near the goal. An h that is slightly too large picks it.
pub fn late_detour(cols: usize) -> Map {
	let ends = [
		("......", "..."),
		(".#####", "##."),
		(".#####", "..."),
		(".#####", ".##"),
		(".#####", "..."),
		(".#...#", "##."),
		("...#..", "..."),
	];
	let rows = ends.map(|(left, right)| left.to_string() + &left[5..].repeat(cols - 9) + right);
	Map::drawn(&rows.join("/"))
}

/// Long winding passages, with about `gap_percent` of the walls knocked out to make loops.
pub fn maze(rng: &mut Rng, size: Cell, gap_percent: usize) -> Map {
	let (mut map, mut stack) = (Map::walls_where(size, |_, _| true), vec![(0, 0)]);
	while let Some(&cell) = stack.last() {
		map[cell] = b'.';
		let fresh: Vec<Cell> = map.beside(cell, 2).filter(|&next| map[next] == b'#').collect();
		if fresh.is_empty() {
			stack.pop();
		} else {
			let next = rng.pick(&fresh);
			map[((cell.0 + next.0) / 2, (cell.1 + next.1) / 2)] = b'.';
			stack.push(next);
		}
	}
	let by_goal = |r: usize, c: usize| r + 2 >= size.0 && c + 2 >= size.1;
	Map::walls_where(size, |r, c| map[(r, c)] == b'#' && !rng.chance(gap_percent) && !by_goal(r, c))
}
