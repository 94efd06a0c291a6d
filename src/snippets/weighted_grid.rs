#[allow(dead_code)]
pub mod weighted_grid {
	//! A cheapest route on a grid where each cell has an entry cost, by A*.
	//!
	//! - Use when: cells cost different amounts, zero included. The start's cost is not counted,
	//!   and a diagonal step costs what a straight one does.
	//! - Requires: both ends inside the grid, under 2^32 cells, and an answer below `u64::MAX`;
	//!   panics otherwise.
	//! - Time: O(cells) to build; O(e log e) a query that expands e cells.
	//! - Memory: 17 bytes a cell, and O(e).
	//! - Solves: practice_weighted_maze.
	//! - Do not edit: `STEPS`; the border and h rely on steps to a neighbour. For other moves use
	//!   `dense_astar`, or edit `plain_grid`.
	//!
	//! ```
	//! use astar_kit::weighted_grid::{WeightedGrid, WeightedMoves};
	//!
	//! let map = [b"191", b"0#2", b"003"];
	//! let entry_cost = |r: usize, c: usize| (map[r][c] as char).to_digit(10).map(u64::from);
	//! let mut grid = WeightedGrid::new(3, 3, WeightedMoves::Four, entry_cost); // None: a wall
	//! let path = grid.path((0, 0), (0, 2)).unwrap(); // cells are (row, column)
	//! assert_eq!((path.cost, path.cells().len()), (6, 7));
	//! assert_eq!(path.letters(), "DDRRUU");
	//! assert_eq!(grid.distance((0, 0), (1, 1)), None);
	//! ```
	use std::cmp::Reverse;
	use std::collections::BinaryHeap;

	/// (rows, columns) of each move; `WeightedMoves::Four` uses the first four.
	const STEPS: [(isize, isize); 8] =
		[(-1, 0), (0, -1), (1, 0), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
	const UNSEEN: u8 = 8;
	const WALL: u8 = 9;

	/// The moves allowed. A diagonal passes between two side cells.
	#[derive(Clone, Copy, Debug, PartialEq, Eq)]
	pub enum WeightedMoves {
		/// Up, down, left and right.
		Four,
		/// A king's moves, even between two walls.
		Eight,
		/// A king's moves; a diagonal needs at least one side cell free.
		EightOneSideFree,
		/// A king's moves; a diagonal needs both side cells free.
		EightBothSidesFree,
	}

	/// A cheapest route.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct WeightedPath {
		/// The entry costs of all cells but the first.
		pub cost: u64,
		/// Cells expanded, the goal left out.
		pub expanded: usize,
		start: (usize, usize),
		/// Positions in `STEPS`.
		steps: Vec<u8>,
	}

	impl WeightedPath {
		/// From the start to the goal, both included.
		pub fn cells(&self) -> Vec<(usize, usize)> {
			let mut cells = vec![self.start];
			for (i, &step) in self.steps.iter().enumerate() {
				let ((r, c), (dr, dc)) = (cells[i], STEPS[step as usize]);
				cells.push(((r as isize + dr) as usize, (c as isize + dc) as usize));
			}
			cells
		}

		/// The moves in `UDLR`. Panics on a diagonal, which has no letter.
		#[track_caller]
		pub fn letters(&self) -> String {
			assert!(self.steps.iter().all(|&step| step < 4), "a diagonal move has no letter");
			self.steps.iter().map(|&step| ['U', 'L', 'D', 'R'][step as usize]).collect()
		}
	}

	/// A map, built once and asked many times.
	#[derive(Clone, Debug)]
	pub struct WeightedGrid {
		rows: usize,
		cols: usize,
		moves: WeightedMoves,
		cheapest: u64,
		// These three have a border of walls, so that no step needs a range check.
		entry: Vec<u64>,
		g: Vec<u64>,
		/// The step that entered the cell, `UNSEEN` or `WALL`.
		came_by: Vec<u8>,
		/// The cells that the last query marked: only they need resetting.
		seen: Vec<u32>,
	}

	impl WeightedGrid {
		/// `entry_cost(row, column)` is `None` for a wall.
		#[track_caller]
		pub fn new(
			rows: usize,
			cols: usize,
			moves: WeightedMoves,
			mut entry_cost: impl FnMut(usize, usize) -> Option<u64>,
		) -> WeightedGrid {
			let size = rows.saturating_add(2).saturating_mul(cols.saturating_add(2));
			assert!(size < u32::MAX as usize, "a {}x{} grid has too many cells", rows, cols);
			let (mut entry, mut came_by, mut cheapest) = (vec![0; size], vec![WALL; size], !0);
			for r in 0..rows {
				for c in 0..cols {
					if let Some(cost) = entry_cost(r, c) {
						entry[(r + 1) * (cols + 2) + c + 1] = cost;
						came_by[(r + 1) * (cols + 2) + c + 1] = UNSEEN;
						cheapest = cost.min(cheapest);
					}
				}
			}
			let (g, seen) = (vec![0; size], Vec::new());
			WeightedGrid { rows, cols, moves, cheapest, entry, g, came_by, seen }
		}

		/// The least cost, or `None` if there is no way or an end is a wall.
		#[track_caller]
		pub fn distance(&mut self, start: (usize, usize), goal: (usize, usize)) -> Option<u64> {
			self.path(start, goal).map(|path| path.cost)
		}

		/// A cheapest route, or `None` if there is no way or an end is a wall.
		#[track_caller]
		pub fn path(
			&mut self,
			start: (usize, usize),
			goal: (usize, usize),
		) -> Option<WeightedPath> {
			let (from, to, width) = (self.index(start), self.index(goal), self.cols + 2);
			let expanded = self.search(from, to)?;
			assert!(self.g[to] < u64::MAX, "the path's cost does not fit below u64::MAX");
			let (mut steps, mut cell) = (Vec::new(), to);
			while cell != from {
				steps.push(self.came_by[cell]);
				let (dr, dc) = STEPS[self.came_by[cell] as usize];
				cell = (cell as isize - dr * width as isize - dc) as usize;
			}
			steps.reverse();
			Some(WeightedPath { cost: self.g[to], expanded, start, steps })
		}

		#[track_caller]
		fn index(&self, (r, c): (usize, usize)) -> usize {
			let (rows, cols) = (self.rows, self.cols);
			assert!(r < rows && c < cols, "({}, {}) is outside the {}x{} grid", r, c, rows, cols);
			(r + 1) * (cols + 2) + c + 1
		}

		/// Fills `g` and `came_by`, and gives the number of cells expanded.
		fn search(&mut self, start: usize, goal: usize) -> Option<usize> {
			for cell in self.seen.drain(..) {
				self.came_by[cell as usize] = UNSEEN;
			}
			if self.came_by[start] == WALL || self.came_by[goal] == WALL {
				return None;
			}
			let (steps, sides_needed) = match self.moves {
				WeightedMoves::Four => (&STEPS[..4], 0),
				WeightedMoves::Eight => (&STEPS[..], 0),
				WeightedMoves::EightOneSideFree => (&STEPS[..], 1),
				WeightedMoves::EightBothSidesFree => (&STEPS[..], 2),
			};
			let (width, cheapest) = (self.cols as isize + 2, self.cheapest);
			let (goal_row, goal_col) = (goal as isize / width, goal as isize % width);
			// h is the steps left times the cheapest entry. Ties go to the fewest steps left.
			let key = |g: u64, r: isize, c: isize| {
				let (down, across) = ((r - goal_row).abs(), (c - goal_col).abs());
				let left = if steps.len() == 4 { down + across } else { down.max(across) } as u64;
				let f = g.saturating_add(left.saturating_mul(cheapest));
				Reverse((f as u128) << 64 | (left as u128) << 32 | (r * width + c) as u128)
			};
			self.g[start] = 0;
			self.came_by[start] = 0;
			self.seen.push(start as u32);
			let first = key(0, start as isize / width, start as isize % width);
			let (mut open, mut expanded, mut sweep_at) = (BinaryHeap::from(vec![first]), 0, 4096);
			// False once a cheaper way to the cell has been pushed.
			let is_current = |entry: Reverse<u128>, g: &[u64]| {
				let cell = entry.0 as u32 as isize;
				entry == key(g[cell as usize], cell / width, cell % width)
			};
			while let Some(top) = open.pop() {
				if !is_current(top, &self.g) {
					continue;
				}
				let cell = top.0 as u32 as usize;
				let (r, c, g) = (cell as isize / width, cell as isize % width, self.g[cell]);
				if cell == goal {
					return Some(expanded);
				}
				expanded += 1;
				// Once f does not fit, no route does. A full g stops cells from reopening among the ties.
				let g = if (top.0 >> 64) as u64 == u64::MAX { u64::MAX } else { g };
				if open.len() > sweep_at {
					// Where costs are near equal, outdated entries would fill most of the heap.
					open = open.into_iter().filter(|&entry| is_current(entry, &self.g)).collect();
					sweep_at = sweep_at.max(2 * open.len());
				}
				for (step, &(dr, dc)) in steps.iter().enumerate() {
					let at = |dr: isize, dc: isize| (cell as isize + dr * width + dc) as usize;
					let free = |dr: isize, dc: isize| (self.came_by[at(dr, dc)] != WALL) as u8;
					if free(dr, dc) == 0 || (step >= 4 && free(dr, 0) + free(0, dc) < sides_needed)
					{
						continue;
					}
					let next = at(dr, dc);
					let next_g = g.saturating_add(self.entry[next]);
					if self.came_by[next] == UNSEEN {
						self.seen.push(next as u32);
					} else if next_g >= self.g[next] {
						continue;
					}
					self.g[next] = next_g;
					self.came_by[next] = step as u8;
					open.push(key(next_g, r + dr, c + dc));
				}
			}
			None
		}
	}
}
