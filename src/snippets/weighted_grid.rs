#[allow(dead_code)]
pub mod weighted_grid {
	//! A fast A* finds a cheapest route on a grid where each cell has a cost to enter it.
	//!
	//! - Use when: the cells have different costs. A cost may be 0. The start is not paid for, and a
	//!   diagonal step costs the same as a straight one. The search chooses h itself. To move up from
	//!   `plain_grid`, replace `shortest_path` with the lines `WeightedGrid::new` and `grid.path` of
	//!   the example. Then write `.cells()` in place of `.cells`.
	//! - Requires: both ends must be inside the grid, and the grid must have fewer than 2^32 cells.
	//!   The answer must fit below `u64::MAX`. It panics otherwise.
	//! - Time: building takes O(cells). A query that expands e cells takes O(e log e).
	//! - Memory: it needs 17 bytes for each cell. A query adds O(e).
	//! - Solves: practice_weighted_maze.
	//! - Do not edit: `STEPS`, because the border and h need steps to a neighbour. For other moves,
	//!   use `dense_astar` or edit `plain_grid`.
	//!
	//! How it works: the loop in `search` is the textbook's A* with a closed set. Its h is the number
	//! of steps to the goal on an empty grid, times the lowest cost of any cell. This h is consistent,
	//! so no cell is expanded twice. An entry of the open set is one integer, a `Key`, which is quick
	//! to compare. A query resets only the cells that the query before it reached.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::weighted_grid::{WeightedGrid, WeightedMoves};
	//!
	//! let map = [
	//!     b"191",
	//!     b"0#2",
	//!     b"003",
	//! ];
	//! let entry_cost = |r: usize, c: usize| match map[r][c] {
	//!     b'#' => None,
	//!     digit => Some((digit - b'0') as u64),
	//! };
	//! let mut grid = WeightedGrid::new(3, 3, WeightedMoves::Four, entry_cost);
	//!
	//! // A cell is (row, column).
	//! let path = grid.path((0, 0), (0, 2)).unwrap();
	//! assert_eq!(path.cost, 6);
	//! assert_eq!(path.cells().len(), 7);
	//! assert_eq!(path.letters(), "DDRRUU");
	//!
	//! // The result is `None` if there is no route, or if an end is a wall.
	//! assert_eq!(grid.distance((0, 0), (1, 1)), None);
	//! ```
	use std::cmp::Reverse;
	use std::collections::BinaryHeap;

	/// A step is (rows down, columns right). The first four are straight, and the rest are diagonal.
	const STEPS: [(isize, isize); 8] =
		[(-1, 0), (0, -1), (1, 0), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
	/// The letters of the straight steps.
	const LETTERS: [char; 4] = ['U', 'L', 'D', 'R'];

	/// The moves that are allowed. A diagonal step passes between two side cells.
	#[derive(Clone, Copy, Debug, PartialEq, Eq)]
	pub enum WeightedMoves {
		/// The steps up, down, left and right.
		Four,
		/// The steps of a king. A diagonal step may pass between two walls.
		Eight,
		/// The steps of a king. A diagonal step needs at least one free side cell.
		EightOneSideFree,
		/// The steps of a king. A diagonal step needs two free side cells.
		EightBothSidesFree,
	}

	/// A cheapest route.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct WeightedPath {
		/// The sum of the costs of its cells. The start is not counted.
		pub cost: u64,
		/// How many cells the search expanded. The goal is not counted.
		pub expanded: usize,
		start: (usize, usize),
		/// Each step is an index into `STEPS`.
		steps: Vec<u8>,
	}

	impl WeightedPath {
		/// Returns the cells from the start to the goal. Both ends are included.
		pub fn cells(&self) -> Vec<(usize, usize)> {
			let (mut r, mut c) = self.start;
			let mut cells = vec![(r, c)];
			for &step in &self.steps {
				let (dr, dc) = STEPS[step as usize];
				r = (r as isize + dr) as usize;
				c = (c as isize + dc) as usize;
				cells.push((r, c));
			}
			cells
		}

		/// Returns the steps as letters of `UDLR`. It panics if a step is diagonal.
		#[track_caller]
		pub fn letters(&self) -> String {
			assert!(self.steps.iter().all(|&step| step < 4), "a diagonal move has no letter");
			self.steps.iter().map(|&step| LETTERS[step as usize]).collect()
		}
	}

	/// A map. Build it once, and then ask it any number of queries.
	///
	/// Its arrays list the cells row by row. A border of walls keeps every step inside them.
	#[derive(Clone, Debug)]
	pub struct WeightedGrid {
		rows: usize,
		cols: usize,
		moves: WeightedMoves,
		lowest_cost: u64,
		entry_cost: Vec<u64>,
		g: Vec<u64>,
		marks: Vec<Mark>,
		/// The cells that the last query reached.
		seen: Vec<u32>,
	}

	impl WeightedGrid {
		/// Builds a map. `entry_cost(row, column)` returns `None` for a wall.
		#[track_caller]
		pub fn new(
			rows: usize,
			cols: usize,
			moves: WeightedMoves,
			mut entry_cost: impl FnMut(usize, usize) -> Option<u64>,
		) -> WeightedGrid {
			let size = rows.saturating_add(2).saturating_mul(cols.saturating_add(2));
			if size >= u32::MAX as usize {
				panic!(
					"a {}x{} grid has too many cells: the limit is 2^32 with a border",
					rows, cols
				);
			}
			let mut costs = vec![0; size];
			let mut marks = vec![Mark::WALL; size];
			let mut lowest_cost = u64::MAX;
			for r in 0..rows {
				for c in 0..cols {
					if let Some(cost) = entry_cost(r, c) {
						let cell = (r + 1) * (cols + 2) + c + 1;
						costs[cell] = cost;
						marks[cell] = Mark::UNSEEN;
						lowest_cost = lowest_cost.min(cost);
					}
				}
			}
			let g = vec![0; size];
			WeightedGrid {
				rows,
				cols,
				moves,
				lowest_cost,
				entry_cost: costs,
				g,
				marks,
				seen: vec![],
			}
		}

		/// Returns the least cost. It is `None` if there is no route, or an end is a wall.
		#[track_caller]
		pub fn distance(&mut self, start: (usize, usize), goal: (usize, usize)) -> Option<u64> {
			let path = self.path(start, goal)?;
			Some(path.cost)
		}

		/// Returns a cheapest route. It is `None` if there is no route, or an end is a wall.
		#[track_caller]
		pub fn path(
			&mut self,
			start: (usize, usize),
			goal: (usize, usize),
		) -> Option<WeightedPath> {
			let start_cell = self.index(start);
			let goal_cell = self.index(goal);
			let expanded = self.search(start_cell, goal_cell)?;
			let cost = self.g[goal_cell];
			assert!(cost < u64::MAX, "the path's cost does not fit below u64::MAX");
			let mut steps = Vec::new();
			let mut cell = goal_cell;
			while cell != start_cell {
				let step = self.marks[cell].step();
				steps.push(step);
				let (dr, dc) = STEPS[step as usize];
				cell = self.neighbour(cell, (-dr, -dc));
			}
			steps.reverse();
			Some(WeightedPath { cost, expanded, start, steps })
		}

		/// The A* loop. It fills `g` and `marks`, and returns the number of expansions.
		fn search(&mut self, start: usize, goal: usize) -> Option<usize> {
			for cell in self.seen.drain(..) {
				self.marks[cell as usize] = Mark::UNSEEN;
			}
			if self.marks[start] == Mark::WALL || self.marks[goal] == Mark::WALL {
				return None;
			}
			let (steps, sides_needed) = match self.moves {
				WeightedMoves::Four => (&STEPS[..4], 0),
				WeightedMoves::Eight => (&STEPS[..], 0),
				WeightedMoves::EightOneSideFree => (&STEPS[..], 1),
				WeightedMoves::EightBothSidesFree => (&STEPS[..], 2),
			};
			let (goal_r, goal_c) = self.row_and_column(goal);

			self.g[start] = 0;
			self.marks[start] = Mark::open(0);
			self.seen.push(start as u32);
			let mut open = OpenSet::new();
			// The start is the only entry, so its f does not matter.
			open.push(Key::new(0, 0, start));
			let mut expanded = 0;

			while let Some(cell) = open.pop(&self.marks) {
				if cell == goal {
					return Some(expanded);
				}
				self.marks[cell] = self.marks[cell].closed();
				expanded += 1;
				let g = self.g[cell];
				let (r, c) = self.row_and_column(cell);
				for (step, &(dr, dc)) in steps.iter().enumerate() {
					let next = self.neighbour(cell, (dr, dc));
					if self.marks[next].is_closed() {
						continue;
					}
					if step >= 4 && self.free_sides(cell, (dr, dc)) < sides_needed {
						continue;
					}
					// A sum that does not fit stays at `u64::MAX`, and `path` panics if it is the answer.
					let next_g = g.saturating_add(self.entry_cost[next]);
					if self.marks[next] == Mark::UNSEEN {
						self.seen.push(next as u32);
					} else if next_g >= self.g[next] {
						continue;
					}
					self.g[next] = next_g;
					self.marks[next] = Mark::open(step);
					let steps_left = self.fewest_steps(r + dr - goal_r, c + dc - goal_c);
					let h = steps_left.saturating_mul(self.lowest_cost);
					open.push(Key::new(next_g.saturating_add(h), steps_left, next));
				}
			}
			None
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

		fn row_and_column(&self, cell: usize) -> (isize, isize) {
			let width = self.cols + 2;
			((cell / width) as isize, (cell % width) as isize)
		}

		fn neighbour(&self, cell: usize, (dr, dc): (isize, isize)) -> usize {
			(cell as isize + dr * (self.cols as isize + 2) + dc) as usize
		}

		fn free_sides(&self, cell: usize, (dr, dc): (isize, isize)) -> u8 {
			let is_free = |side| self.marks[self.neighbour(cell, side)] != Mark::WALL;
			u8::from(is_free((dr, 0))) + u8::from(is_free((0, dc)))
		}

		/// Returns the number of steps that cross so many rows and columns on an empty grid.
		fn fewest_steps(&self, rows: isize, cols: isize) -> u64 {
			if self.moves == WeightedMoves::Four {
				(rows.abs() + cols.abs()) as u64
			} else {
				rows.abs().max(cols.abs()) as u64
			}
		}
	}

	/// A mark tells in one byte whether a cell is a wall, unseen, open or closed. For an open or a
	/// closed cell, the low three bits are the step that entered it.
	#[derive(Clone, Copy, Debug, PartialEq, Eq)]
	struct Mark(u8);

	impl Mark {
		const UNSEEN: Mark = Mark(8);
		const CLOSED_BIT: u8 = 16;
		/// A wall counts as closed, because no step may enter either of them.
		const WALL: Mark = Mark(Mark::CLOSED_BIT | 8);

		fn open(step: usize) -> Mark {
			Mark(step as u8)
		}

		fn closed(self) -> Mark {
			Mark(self.0 | Mark::CLOSED_BIT)
		}

		fn is_closed(self) -> bool {
			self.0 & Mark::CLOSED_BIT != 0
		}

		fn step(self) -> u8 {
			self.0 % 8
		}
	}

	/// An entry of the open set. From the top, it holds f, the steps left and the cell. So the least
	/// key has the least f, and among those it is nearest to the goal.
	#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
	struct Key(u128);

	impl Key {
		fn new(f: u64, steps_left: u64, cell: usize) -> Key {
			Key((f as u128) << 64 | (steps_left << 32 | cell as u64) as u128)
		}

		fn cell(self) -> usize {
			self.0 as u32 as usize
		}
	}

	/// The open cells, with the least f first.
	struct OpenSet {
		heap: BinaryHeap<Reverse<Key>>,
		/// When the heap grows beyond this size, the entries of closed cells are removed.
		size_limit: usize,
	}

	impl OpenSet {
		fn new() -> OpenSet {
			OpenSet { heap: BinaryHeap::new(), size_limit: 4096 }
		}

		#[inline]
		fn push(&mut self, key: Key) {
			self.heap.push(Reverse(key));
		}

		/// Lazy deletion: an improved cell has several entries, and only the first one counts.
		#[inline]
		fn pop(&mut self, marks: &[Mark]) -> Option<usize> {
			if self.heap.len() > self.size_limit {
				self.remove_closed_cells(marks);
			}
			while let Some(Reverse(key)) = self.heap.pop() {
				if !marks[key.cell()].is_closed() {
					return Some(key.cell());
				}
			}
			None
		}

		/// If the costs are almost equal, old entries would fill most of the heap. The limit doubles,
		/// so this takes O(1) for each push.
		fn remove_closed_cells(&mut self, marks: &[Mark]) {
			let mut keys = std::mem::take(&mut self.heap).into_vec();
			keys.retain(|Reverse(key)| !marks[key.cell()].is_closed());
			self.size_limit = self.size_limit.max(2 * keys.len());
			self.heap = BinaryHeap::from(keys);
		}
	}
}
