#[allow(dead_code)]
pub mod jps {
	//! Jump point search finds a shortest route on a grid where a diagonal step costs √2.
	//!
	//! - Use when: you step in eight directions, a straight step costs 1, and a diagonal step costs
	//!   √2 and needs two free side cells. It gains most on maps with open areas. It gains least on
	//!   random noise and in narrow mazes. To move up from `plain_grid`, replace `shortest_path` with
	//!   the lines `JumpGrid::new` and `grid.path` of the example. Then read `.length` and `.cells()`.
	//! - Requires: both ends must be inside the grid, and the grid must have fewer than 2^30 cells,
	//!   counting a border around it. It panics otherwise. Rounding never makes a longer route win.
	//! - Time: building takes O(cells). A query is an A* over the jump points. A straight jump takes
	//!   O(1), and a diagonal jump takes O(its length). A query also updates the goal's row and column,
	//!   and takes O(d), where d is the longest detour that it considers.
	//! - Memory: it needs 21 bytes for each cell. A query adds up to 20 bytes for each jump that it
	//!   keeps, and about 10·d bytes.
	//! - Solves: practice_grid_queries.
	//! - Do not edit: the costs, h or the rule for side cells, because the jumps and `OpenSet` depend on
	//!   them. For other rules, use `plain_grid`.
	//!
	//! How it works: an open area has many shortest routes that differ only in the order of their
	//! steps. This search follows only the routes that take their diagonal steps as early as possible.
	//! Such a route leaves a straight line only where a wall beside it ends. That cell is a *jump
	//! point*. A* jumps from one jump point to the next, and the cells between them never enter the
	//! open set. The length of every straight jump is stored when the map is built.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::jps::JumpGrid;
	//!
	//! let map = [
	//!     b"...#",
	//!     b"....",
	//!     b"##..",
	//! ];
	//! let is_free = |r: usize, c: usize| map[r][c] != b'#';
	//! let mut grid = JumpGrid::new(3, 4, is_free);
	//!
	//! // A cell is (row, column).
	//! let path = grid.path((0, 0), (2, 3)).unwrap();
	//! assert_eq!((path.straight, path.diagonal), (1, 2));
	//! assert_eq!(format!("{:.3}", path.length), "3.828");
	//! assert_eq!(path.cells(), [(0, 0), (1, 1), (1, 2), (2, 3)]);
	//! assert!(path.expanded <= 3); // This counts the work of the search.
	//!
	//! // The result is `None` if there is no route, or if an end is a wall.
	//! assert_eq!(grid.distance((0, 0), (0, 3)), None);
	//! ```
	use std::cmp::Reverse;

	/// The costs of the two kinds of step. No fraction with a smaller denominator lies between their
	/// ratio and √2. So routes of fewer than 1.3·10^9 steps compare as their real lengths do.
	const STRAIGHT: u64 = 1_311_738_121;
	const DIAGONAL: u64 = 1_855_077_841;

	/// The two lowest values of g mark an unseen cell and a closed cell. So the start has g = 2.
	const UNSEEN: u64 = 0;
	const CLOSED: u64 = 1;
	const START_G: u64 = 2;

	/// A shortest route.
	#[derive(Clone, Debug, PartialEq)]
	pub struct Path {
		/// Its length, which is `straight` + √2 · `diagonal`.
		pub length: f64,
		/// The number of its straight steps.
		pub straight: u64,
		/// The number of its diagonal steps.
		pub diagonal: u64,
		/// How many jump points the search expanded. The goal is not counted.
		pub expanded: usize,
		/// The start, the jump points and the goal. A jump goes diagonally first, and then straight.
		stops: Vec<(i32, i32)>,
	}

	impl Path {
		/// Returns every cell from the start to the goal. Both ends are included.
		pub fn cells(&self) -> Vec<(usize, usize)> {
			let (mut r, mut c) = self.stops[0];
			let mut cells = vec![(r as usize, c as usize)];
			for &(stop_r, stop_c) in &self.stops {
				while (r, c) != (stop_r, stop_c) {
					r += (stop_r - r).signum();
					c += (stop_c - c).signum();
					cells.push((r as usize, c as usize));
				}
			}
			cells
		}
	}

	/// A map. Build it once, and then ask it any number of queries.
	///
	/// Its arrays list the cells row by row. A border of walls keeps every step inside them.
	#[derive(Clone, Debug)]
	pub struct JumpGrid {
		rows: usize,
		cols: usize,
		map: JumpMap,
		g: Vec<u64>,
		arrivals: Vec<Arrival>,
		/// The cells that the last query reached.
		seen: Vec<u32>,
		open: OpenSet,
	}

	impl JumpGrid {
		/// Builds a map. `is_free(row, column)` returns false for a wall.
		#[track_caller]
		pub fn new(
			rows: usize,
			cols: usize,
			mut is_free: impl FnMut(usize, usize) -> bool,
		) -> JumpGrid {
			let size = rows.saturating_add(2).saturating_mul(cols.saturating_add(2));
			if size >= 1 << 30 {
				panic!(
					"a {}x{} grid has too many cells: the limit is 2^30 with a border",
					rows, cols
				);
			}
			let mut free = vec![false; size];
			for r in 0..rows {
				for c in 0..cols {
					free[(r + 1) * (cols + 2) + c + 1] = is_free(r, c);
				}
			}
			let map = JumpMap::new(free, cols + 2);
			JumpGrid {
				rows,
				cols,
				map,
				g: vec![UNSEEN; size],
				arrivals: vec![0; size],
				seen: vec![],
				open: OpenSet::default(),
			}
		}

		/// Returns the least length. It is `None` if there is no route, or an end is a wall.
		#[track_caller]
		pub fn distance(&mut self, start: (usize, usize), goal: (usize, usize)) -> Option<f64> {
			let found = self.search(self.index(start), self.index(goal))?;
			Some(found.length)
		}

		/// Returns a shortest route. It is `None` if there is no route, or an end is a wall.
		#[track_caller]
		pub fn path(&mut self, start: (usize, usize), goal: (usize, usize)) -> Option<Path> {
			let start = self.index(start);
			let goal = self.index(goal);
			let Found { length, expanded } = self.search(start, goal)?;
			let mut stops = vec![self.row_and_column(goal)];
			let mut straight = 0;
			let mut diagonal = 0;
			let mut cell = goal;
			while cell != start {
				let (parent, _heading) = unpack_arrival(self.arrivals[cell]);
				let stop = self.row_and_column(parent);
				let steps = steps_between(stop, self.row_and_column(cell));
				straight += steps.straight;
				diagonal += steps.diagonal;
				stops.push(stop);
				cell = parent;
			}
			stops.reverse();
			Some(Path { length, straight, diagonal, expanded, stops })
		}

		/// The A* loop. Its moves are the jumps.
		fn search(&mut self, start: usize, goal: usize) -> Option<Found> {
			if !self.map.free[start] || !self.map.free[goal] {
				return None;
			}
			for cell in self.seen.drain(..) {
				self.g[cell as usize] = UNSEEN;
			}
			self.map.set_goal(goal);
			let goal_place = self.row_and_column(goal);

			self.g[start] = START_G;
			self.seen.push(start as u32);
			self.open.restart(start, START_G + self.h(start, goal_place));
			let mut jumps = Vec::new();
			let mut expanded = 0;

			while let Some(cell) = self.open.pop() {
				let g = self.g[cell];
				// Lazy deletion: h is consistent, so the first pop of a cell has its best g.
				if g == CLOSED {
					continue;
				}
				self.g[cell] = CLOSED;
				if cell == goal {
					return Some(Found {
						length: (g - START_G) as f64 / STRAIGHT as f64,
						expanded,
					});
				}
				expanded += 1;
				if cell == start {
					self.map.jump_everywhere(cell, g, &mut jumps);
				} else {
					let (_parent, heading) = unpack_arrival(self.arrivals[cell]);
					self.map.jump_onward(cell, g, heading, &mut jumps);
				}
				for jump in jumps.drain(..) {
					// `CLOSED` is below every real g, so a closed cell is skipped here too.
					if self.g[jump.end] == UNSEEN {
						self.seen.push(jump.end as u32);
					} else if jump.g >= self.g[jump.end] {
						continue;
					}
					self.g[jump.end] = jump.g;
					self.arrivals[jump.end] = pack_arrival(cell, jump.heading);
					self.open.push(jump.end, jump.g + self.h(jump.end, goal_place));
				}
			}
			None
		}

		/// The octile distance is the cost of a shortest route on an empty grid.
		#[inline]
		fn h(&self, cell: usize, goal: (i32, i32)) -> u64 {
			let steps = steps_between(self.row_and_column(cell), goal);
			steps.straight * STRAIGHT + steps.diagonal * DIAGONAL
		}

		#[track_caller]
		fn index(&self, (r, c): (usize, usize)) -> usize {
			let (rows, cols) = (self.rows, self.cols);
			assert!(
				r < rows && c < cols,
				"cell ({}, {}) is outside the {}x{} grid",
				r,
				c,
				rows,
				cols
			);
			(r + 1) * (cols + 2) + c + 1
		}

		#[inline]
		fn row_and_column(&self, cell: usize) -> (i32, i32) {
			let width = self.cols as u32 + 2;
			((cell as u32 / width) as i32 - 1, (cell as u32 % width) as i32 - 1)
		}
	}

	struct Found {
		length: f64,
		expanded: usize,
	}

	struct StepCounts {
		straight: u64,
		diagonal: u64,
	}

	/// Counts the steps of a shortest route on an empty grid.
	#[inline]
	fn steps_between(a: (i32, i32), b: (i32, i32)) -> StepCounts {
		let rows = (a.0 - b.0).abs();
		let cols = (a.1 - b.1).abs();
		StepCounts {
			straight: (rows - cols).unsigned_abs() as u64,
			diagonal: rows.min(cols) as u64,
		}
	}

	/// An arrival holds the jump point before a cell in 30 bits, and the last heading in 2 bits.
	type Arrival = u32;

	#[inline]
	fn pack_arrival(parent: usize, heading: Heading) -> Arrival {
		(parent * 4 + heading) as u32
	}

	#[inline]
	fn unpack_arrival(arrival: Arrival) -> (usize, Heading) {
		(arrival as usize / 4, arrival as usize % 4)
	}

	/// A band is a range of 2^29 values of f, which is 0.41 of a straight step.
	const BAND_BITS: u32 = 29;
	/// This ends a list of entries.
	const NO_ENTRY: u32 = u32::MAX;

	#[derive(Clone, Copy, Debug)]
	struct Entry {
		f: u64,
		cell: u32,
		/// The position of the next entry of the same band.
		next: u32,
	}

	/// The open jump points, with the least f first.
	///
	/// With the octile distance, a step either keeps f the same or raises it by at least 2 − √2. That
	/// is more than a band. So a new entry either ties with the last pop or belongs to a later band.
	/// Each band is therefore sorted only once, when its turn comes, and no heap is needed.
	#[derive(Clone, Debug, Default)]
	struct OpenSet {
		start_f: u64,
		/// The number of the current band. Band 0 begins at `start_f`.
		band: usize,
		/// The entries of the current band. The last one has the least f.
		current: Vec<Entry>,
		/// Each later band is a linked list in `later`. This holds the position of its first entry.
		heads: Vec<u32>,
		later: Vec<Entry>,
	}

	impl OpenSet {
		/// Leaves only the start in the set. The lists keep their memory for this query.
		fn restart(&mut self, start: usize, start_f: u64) {
			self.start_f = start_f;
			self.band = 0;
			self.current.clear();
			self.heads.clear();
			self.later.clear();
			self.push(start, start_f);
		}

		#[inline]
		fn push(&mut self, cell: usize, f: u64) {
			let cell = cell as u32;
			let band = ((f - self.start_f) >> BAND_BITS) as usize;
			if band == self.band {
				self.current.push(Entry { f, cell, next: NO_ENTRY });
				return;
			}
			if band >= self.heads.len() {
				self.heads.resize(band + 1, NO_ENTRY);
			}
			let next = self.heads[band];
			self.heads[band] = self.later.len() as u32;
			self.later.push(Entry { f, cell, next });
		}

		#[inline]
		fn pop(&mut self) -> Option<usize> {
			while self.current.is_empty() {
				self.band += 1;
				let mut position = *self.heads.get(self.band)?;
				while position != NO_ENTRY {
					let entry = self.later[position as usize];
					self.current.push(entry);
					position = entry.next;
				}
				self.current.sort_unstable_by_key(|entry| Reverse(entry.f));
			}
			self.current.pop().map(|entry| entry.cell as usize)
		}
	}

	/// A heading is one of the four straight directions. They are numbered clockwise.
	type Heading = usize;
	const UP: Heading = 0;
	const RIGHT: Heading = 1;
	const DOWN: Heading = 2;
	const LEFT: Heading = 3;

	#[inline]
	fn opposite(heading: Heading) -> Heading {
		heading ^ 2
	}

	/// Returns the two headings at a right angle to this one.
	#[inline]
	fn sides_of(heading: Heading) -> [Heading; 2] {
		[heading ^ 1, heading ^ 3]
	}

	/// A jump reaches `end` with the cost `g`. Its last step has this `heading`.
	struct Jump {
		end: usize,
		g: u64,
		heading: Heading,
	}

	/// Cell 0 is on the border, so it is never a real goal.
	const NO_GOAL: usize = 0;

	/// The walls, and the straight jumps from every cell.
	#[derive(Clone, Debug)]
	struct JumpMap {
		free: Vec<bool>,
		/// What one step in each heading adds to the number of a cell.
		offsets: [isize; 4],
		/// For each cell and heading, the steps to the next jump point. It is 0 if a wall comes first.
		lengths: Vec<[u16; 4]>,
		goal: usize,
	}

	impl JumpMap {
		fn new(free: Vec<bool>, width: usize) -> JumpMap {
			let size = free.len();
			let offsets = [-(width as isize), 1, width as isize, -1];
			let mut map = JumpMap { free, offsets, lengths: vec![[0; 4]; size], goal: NO_GOAL };
			// The jump from a cell depends on the jump from the cell ahead, which must come first.
			for cell in 0..size {
				map.update_length(cell, UP);
				map.update_length(cell, LEFT);
			}
			for cell in (0..size).rev() {
				map.update_length(cell, RIGHT);
				map.update_length(cell, DOWN);
			}
			map
		}

		/// Makes the goal a jump point in place of the last goal, so no straight jump can pass it.
		fn set_goal(&mut self, goal: usize) {
			let old_goal = self.goal;
			self.goal = goal;
			if old_goal != NO_GOAL {
				self.update_jumps_into(old_goal);
			}
			self.update_jumps_into(goal);
		}

		/// Walks away from `end` in each direction, for as long as the jumps toward it change.
		#[inline]
		fn update_jumps_into(&mut self, end: usize) {
			for heading in 0..4 {
				let mut cell = self.ahead(end, opposite(heading), 1);
				while self.update_length(cell, heading) {
					cell = self.ahead(cell, opposite(heading), 1);
				}
			}
		}

		/// Works out one jump from the jump of the cell ahead. Returns true if its length changed.
		#[inline(always)]
		fn update_length(&mut self, cell: usize, heading: Heading) -> bool {
			let next = self.ahead(cell, heading, 1);
			if !self.free[cell] || !self.free[next] {
				return false;
			}
			let [one_side, other_side] = sides_of(heading);
			// On a random map, `|` is faster than `||`, whose branch the processor cannot predict.
			let is_jump_point =
				self.wall_ends(next, heading, one_side) | self.wall_ends(next, heading, other_side);
			let length = if is_jump_point || next == self.goal {
				1
			} else {
				match self.lengths[next][heading] {
					0 => 0,
					// A jump that is too long for 16 bits stops early. An extra jump point does no harm.
					u16::MAX => 1,
					onward => onward + 1,
				}
			};
			let has_changed = self.lengths[cell][heading] != length;
			self.lengths[cell][heading] = length;
			has_changed
		}

		/// Tells whether a wall on this side ends at `cell`. Only then can a route need to turn here.
		/// Without the wall, a diagonal step from the cell before would be shorter.
		#[inline]
		fn wall_ends(&self, cell: usize, heading: Heading, side: Heading) -> bool {
			let beside = self.ahead(cell, side, 1);
			let behind_that = self.ahead(beside, opposite(heading), 1);
			self.free[beside] & !self.free[behind_that]
		}

		#[inline]
		fn ahead(&self, cell: usize, heading: Heading, steps: u16) -> usize {
			(cell as isize + self.offsets[heading % 4] * steps as isize) as usize
		}

		/// Pushes the jumps from the start, in all eight directions.
		#[inline]
		fn jump_everywhere(&self, cell: usize, g: u64, out: &mut Vec<Jump>) {
			for heading in 0..4 {
				self.jump_straight(cell, g, heading, out);
				self.jump_diagonally(cell, g, [heading, (heading + 1) % 4], out);
			}
		}

		/// Pushes the jumps from a jump point. They go straight on, or around the end of a wall.
		#[inline]
		fn jump_onward(&self, cell: usize, g: u64, heading: Heading, out: &mut Vec<Jump>) {
			self.jump_straight(cell, g, heading, out);
			for &side in &sides_of(heading) {
				if self.wall_ends(cell, heading, side) {
					self.jump_straight(cell, g, side, out);
					self.jump_diagonally(cell, g, [heading, side], out);
				}
			}
		}

		#[inline(always)]
		fn jump_straight(&self, cell: usize, g: u64, heading: Heading, out: &mut Vec<Jump>) {
			let steps = self.lengths[cell][heading % 4];
			if steps > 0 {
				let end = self.ahead(cell, heading, steps);
				out.push(Jump { end, g: g + steps as u64 * STRAIGHT, heading });
			}
		}

		/// Walks along the diagonal between two headings. From each cell it jumps in both headings.
		#[inline(always)]
		fn jump_diagonally(
			&self,
			mut cell: usize,
			mut g: u64,
			[a, b]: [Heading; 2],
			out: &mut Vec<Jump>,
		) {
			loop {
				let side_a = self.ahead(cell, a, 1);
				let side_b = self.ahead(cell, b, 1);
				cell = self.ahead(side_a, b, 1);
				g += DIAGONAL;
				let is_allowed = self.free[side_a] & self.free[side_b] & self.free[cell];
				if !is_allowed {
					return;
				}
				if cell == self.goal {
					out.push(Jump { end: cell, g, heading: a });
					return;
				}
				self.jump_straight(cell, g, a, out);
				self.jump_straight(cell, g, b, out);
			}
		}
	}
}
