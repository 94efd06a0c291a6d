#[allow(dead_code)]
pub mod jps {
	//! A shortest route on an octile grid, by jump point search.
	//!
	//! - Use when: eight-way moves where a diagonal costs √2 and needs both side cells free.
	//!   It gains most on maps with open areas, and least on noise and one-wide mazes.
	//! - Requires: both ends inside the grid, and under 2^30 cells; panics otherwise. Up to that
	//!   size lengths compare exactly, so a longer route never wins.
	//! - Time: O(cells) to build. A query is an A* over jump points alone; a straight jump takes
	//!   O(1), and a diagonal one O(its length), as does marking the lines into the goal.
	//! - Memory: 21 bytes a cell, and the open list.
	//! - Solves: practice_grid_queries.
	//! - Do not edit: the costs or the corner rule, on which every jump relies. `plain_grid` takes any.
	//!
	//! ```
	//! use astar_kit::jps::JumpGrid;
	//!
	//! let map = [b"...#", b"....", b"##.."];
	//! let mut grid = JumpGrid::new(3, 4, |r, c| map[r][c] != b'#'); // true: free
	//! let path = grid.path((0, 0), (2, 3)).unwrap(); // cells are (row, column)
	//! assert_eq!((path.straight, path.diagonal, path.cells().len()), (1, 2, 4));
	//! assert_eq!(format!("{:.3}", path.length), "3.828");
	//! assert_eq!(grid.distance((0, 0), (0, 3)), None);
	//! ```
	use std::cmp::Reverse;
	use std::collections::BinaryHeap;

	/// Their ratio is a convergent of √2: no fraction with a smaller denominator lies between the
	/// two. So routes of under 1.3·10^9 steps compare as their real lengths do.
	const STRAIGHT: u64 = 1_311_738_121;
	const DIAGONAL: u64 = 1_855_077_841;
	/// The g of a cell that no jump has reached, and of one that is expanded. A real g is more.
	const UNSEEN: u64 = 0;
	const CLOSED: u64 = 1;
	const START: u64 = 2;
	/// Cell 0 is on the border, so no search goes there.
	const NO_GOAL: usize = 0;

	/// A shortest route.
	#[derive(Clone, Debug, PartialEq)]
	pub struct JumpPath {
		/// `straight` + √2 · `diagonal`.
		pub length: f64,
		/// The number of straight steps.
		pub straight: u64,
		/// The number of diagonal steps.
		pub diagonal: u64,
		/// Jump points expanded, the goal left out.
		pub expanded: usize,
		/// The start, the jump points and the goal. A jump goes diagonally and then straight.
		stops: Vec<(i32, i32)>,
	}

	impl JumpPath {
		/// Every cell from the start to the goal, both included.
		pub fn cells(&self) -> Vec<(usize, usize)> {
			let (mut r, mut c) = self.stops[0];
			let mut cells = vec![(r as usize, c as usize)];
			for &stop in &self.stops {
				while (r, c) != stop {
					r += (stop.0 - r).signum();
					c += (stop.1 - c).signum();
					cells.push((r as usize, c as usize));
				}
			}
			cells
		}
	}

	/// A map, built once and asked many times.
	#[derive(Clone, Debug)]
	pub struct JumpGrid {
		rows: usize,
		cols: usize,
		map: JumpMap,
		g: Vec<u64>,
		/// The jump point before, times 4, plus the heading of the last step.
		came_from: Vec<u32>,
		/// The cells that the last query marked: only they need resetting.
		seen: Vec<u32>,
	}

	impl JumpGrid {
		/// `is_free(row, column)` is false for a wall.
		#[track_caller]
		pub fn new(
			rows: usize,
			cols: usize,
			mut is_free: impl FnMut(usize, usize) -> bool,
		) -> JumpGrid {
			let size = rows.saturating_add(2).saturating_mul(cols.saturating_add(2));
			assert!(size < 1 << 30, "a {}x{} grid has too many cells", rows, cols);
			let mut free = vec![false; size];
			for r in 0..rows {
				for c in 0..cols {
					free[(r + 1) * (cols + 2) + c + 1] = is_free(r, c);
				}
			}
			let map = JumpMap::new(free, cols + 2);
			JumpGrid { rows, cols, map, g: vec![0; size], came_from: vec![0; size], seen: vec![] }
		}

		/// The least length, or `None` if there is no way or an end is a wall.
		#[track_caller]
		pub fn distance(&mut self, start: (usize, usize), goal: (usize, usize)) -> Option<f64> {
			self.search(self.index(start), self.index(goal)).map(|(length, _)| length)
		}

		/// A shortest route, or `None` if there is no way or an end is a wall.
		#[track_caller]
		pub fn path(&mut self, start: (usize, usize), goal: (usize, usize)) -> Option<JumpPath> {
			let (from, mut cell, width) = (self.index(start), self.index(goal), self.cols + 2);
			let (length, expanded) = self.search(from, cell)?;
			let place = |cell: usize| ((cell / width) as i32 - 1, (cell % width) as i32 - 1);
			let (mut stops, mut straight, mut diagonal) = (vec![place(cell)], 0, 0);
			while cell != from {
				let after = place(cell);
				cell = self.came_from[cell] as usize / 4;
				let (r, c) = place(cell);
				let (down, across) = ((r - after.0).abs(), (c - after.1).abs());
				straight += (down - across).unsigned_abs() as u64;
				diagonal += down.min(across) as u64;
				stops.push((r, c));
			}
			stops.reverse();
			Some(JumpPath { length, straight, diagonal, expanded, stops })
		}

		#[track_caller]
		fn index(&self, (r, c): (usize, usize)) -> usize {
			let (rows, cols) = (self.rows, self.cols);
			assert!(r < rows && c < cols, "({}, {}) is outside the {}x{} grid", r, c, rows, cols);
			(r + 1) * (cols + 2) + c + 1
		}

		/// The length, and the number of jump points expanded.
		fn search(&mut self, start: usize, goal: usize) -> Option<(f64, usize)> {
			if !self.map.free[start] || !self.map.free[goal] {
				return None;
			}
			for cell in self.seen.drain(..) {
				self.g[cell as usize] = UNSEEN;
			}
			self.map.set_goal(goal);
			let width = self.cols as u32 + 2;
			let place = |cell: usize| ((cell as u32 / width) as i32, (cell as u32 % width) as i32);
			let (goal_row, goal_col) = place(goal);
			// f, then the top of h (ties go deeper), then the cell. h is the length with no walls.
			let key = |cell: usize, g: u64| {
				let (r, c) = place(cell);
				let (down, across) = ((r - goal_row).abs(), (c - goal_col).abs());
				let h = down.max(across) as u64 * STRAIGHT
					+ down.min(across) as u64 * (DIAGONAL - STRAIGHT);
				((g + h) as u128) << 64 | ((h >> 30) as u128) << 32 | cell as u128
			};
			self.g[start] = START;
			self.seen.push(start as u32);
			// A jump that leaves f as it was would be popped next anyway, so it skips the heap.
			let (mut ties, mut open) = (vec![Reverse(key(start, START))], BinaryHeap::new());
			let (mut ends, mut expanded) = (Vec::new(), 0);
			while let Some(Reverse(top)) = ties.pop().or_else(|| open.pop()) {
				let cell = top as u32 as usize;
				// h is consistent, so a cell's first pop is its best.
				let g = std::mem::replace(&mut self.g[cell], CLOSED);
				if g == CLOSED {
					continue;
				} else if cell == goal {
					return Some(((g - START) as f64 / STRAIGHT as f64, expanded));
				}
				expanded += 1;
				let heading = Some(self.came_from[cell] as usize % 4).filter(|_| cell != start);
				self.map.jump(cell, g, heading, &mut ends);
				for (end, g, heading) in ends.drain(..) {
					if self.g[end] == UNSEEN {
						self.seen.push(end as u32);
					} else if g >= self.g[end] {
						continue;
					}
					self.g[end] = g;
					self.came_from[end] = (cell * 4 + heading) as u32;
					match key(end, g) {
						tie if tie >> 64 == top >> 64 => ties.push(Reverse(tie)),
						later => open.push(Reverse(later)),
					}
				}
			}
			None
		}
	}

	/// Where a jump ends: (cell, g, the heading of its last step).
	type End = (usize, u64, usize);

	/// The map with a border of walls, and its straight jumps. Headings 0 to 3 are up, right, down
	/// and left, so `d ^ 2` is the reverse of d, and `d ^ 1` and `d ^ 3` are its sides.
	#[derive(Clone, Debug)]
	struct JumpMap {
		free: Vec<bool>,
		offsets: [isize; 4],
		/// By heading: the steps to the next jump point, or 0 if a wall comes first.
		jumps: Vec<[u16; 4]>,
		goal: usize,
	}

	impl JumpMap {
		fn new(free: Vec<bool>, width: usize) -> JumpMap {
			let (size, offsets) = (free.len(), [-(width as isize), 1, width as isize, -1]);
			let mut map = JumpMap { free, offsets, jumps: vec![[0; 4]; size], goal: NO_GOAL };
			// A cell's jump follows from that of the cell ahead, so each sweep serves two headings.
			for cell in 0..size {
				map.measure(cell, 0);
				map.measure(cell, 3);
			}
			for cell in (0..size).rev() {
				map.measure(cell, 1);
				map.measure(cell, 2);
			}
			map
		}

		#[inline]
		fn ahead(&self, cell: usize, heading: usize, steps: u16) -> usize {
			(cell as isize + self.offsets[heading % 4] * steps as isize) as usize
		}

		/// Whether a wall on that side ends at `cell`. Only there can a turn off a straight line
		/// be needed: anywhere else, going diagonally one step earlier is shorter.
		#[inline]
		fn opens(&self, cell: usize, heading: usize, side: usize) -> bool {
			let beside = self.ahead(cell, side, 1);
			self.free[beside] & !self.free[self.ahead(beside, heading ^ 2, 1)]
		}

		/// Sets one jump from that of the cell ahead, and says whether it changed.
		#[inline(always)]
		fn measure(&mut self, cell: usize, heading: usize) -> bool {
			let next = self.ahead(cell, heading, 1);
			if !self.free[cell] || !self.free[next] {
				return false;
			}
			let turns =
				self.opens(next, heading, heading ^ 1) | self.opens(next, heading, heading ^ 3);
			let steps = match self.jumps[next][heading] {
				_ if turns || next == self.goal => 1,
				0 => 0,
				u16::MAX => 1, // a spare jump point does no harm
				onward => onward + 1,
			};
			std::mem::replace(&mut self.jumps[cell][heading], steps) != steps
		}

		/// Makes the goal a jump point in place of the last one, so that no jump has to test for it.
		fn set_goal(&mut self, goal: usize) {
			let old = std::mem::replace(&mut self.goal, goal);
			for &end in [old, goal].iter().filter(|&&end| end != NO_GOAL) {
				for heading in 0..4 {
					let mut cell = self.ahead(end, heading ^ 2, 1);
					while self.measure(cell, heading) {
						cell = self.ahead(cell, heading ^ 2, 1);
					}
				}
			}
		}

		/// Pushes the ends of the jumps from `cell`, entered by `heading`; `None` at the start.
		#[inline]
		fn jump(&self, cell: usize, g: u64, heading: Option<usize>, ends: &mut Vec<End>) {
			if let Some(heading) = heading {
				self.straight(cell, g, heading, ends);
				for &side in &[heading ^ 1, heading ^ 3] {
					if self.opens(cell, heading, side) {
						self.straight(cell, g, side, ends);
						self.diagonal(cell, g, heading, side, ends);
					}
				}
			} else {
				for heading in 0..4 {
					self.straight(cell, g, heading, ends);
					self.diagonal(cell, g, heading, (heading + 1) % 4, ends);
				}
			}
		}

		#[inline(always)]
		fn straight(&self, cell: usize, g: u64, heading: usize, ends: &mut Vec<End>) {
			let steps = self.jumps[cell][heading % 4];
			if steps > 0 {
				ends.push((self.ahead(cell, heading, steps), g + steps as u64 * STRAIGHT, heading));
			}
		}

		/// Goes along the diagonal between headings `a` and `b`, jumping both ways from each
		/// cell. The cells of the diagonal itself never enter the open list.
		#[inline(always)]
		fn diagonal(&self, mut cell: usize, mut g: u64, a: usize, b: usize, ends: &mut Vec<End>) {
			loop {
				let sides = (self.ahead(cell, a, 1), self.ahead(cell, b, 1));
				cell = self.ahead(sides.0, b, 1);
				g += DIAGONAL;
				if !(self.free[sides.0] & self.free[sides.1] & self.free[cell]) {
					return;
				} else if cell == self.goal {
					return ends.push((cell, g, a));
				}
				self.straight(cell, g, a, ends);
				self.straight(cell, g, b, ends);
			}
		}
	}
}
