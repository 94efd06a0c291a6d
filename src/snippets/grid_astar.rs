#[allow(dead_code)]
pub mod grid_astar {
	//! A fast A* finds a shortest route on a grid of free cells and walls. Every step costs 1.
	//!
	//! - Use when: you step in four directions, or like a chess king. The search chooses h itself.
	//!   For other moves, such as a knight's, use `dense_bfs`. To move up from `plain_grid`,
	//!   replace `shortest_path` with the lines `Grid::new` and `grid.path` of the example. Then
	//!   write `.cells()` in place of `.cells`.
	//! - Requires: both ends must be inside the grid, and the grid must have fewer than 2^31 cells,
	//!   counting a border around it. It panics otherwise.
	//! - Time: building takes O(cells). A query that expands e cells takes O(e). One query in 8,190
	//!   also clears the marks, which takes O(cells).
	//! - Memory: it needs 6 bytes for each cell. Four of them are not touched until a query needs them.
	//! - Solves: practice_maze, cses_labyrinth, practice_grid_queries.
	//! - Do not edit: `STEPS` or h, because other steps give wrong answers. If you must change the
	//!   search, edit `plain_grid`.
	//!
	//! How it works: h is the Manhattan distance for four directions, and the Chebyshev distance for
	//! a king. So a step raises f = g + h by 0, 1 or 2, and the search needs no heap. It first takes
	//! all steps that keep f the same. When none is left, it raises f, goes back to the cells that it
	//! has just expanded, and takes the steps that it had put off. So the cells are reached in order
	//! of f, and the first route to a cell is a shortest one. No g is stored.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::grid_astar::{Grid, Moves};
	//!
	//! let map = [
	//!     b"..#.",
	//!     b"#...",
	//!     b"..#.",
	//! ];
	//! let is_free = |r: usize, c: usize| map[r][c] != b'#';
	//! let mut grid = Grid::new(3, 4, Moves::Four, is_free);
	//!
	//! // A cell is (row, column).
	//! let path = grid.path((0, 0), (0, 3)).unwrap();
	//! assert_eq!(path.cost, 5);
	//! assert_eq!(path.cells(), [(0, 0), (0, 1), (1, 1), (1, 2), (1, 3), (0, 3)]);
	//! assert_eq!(path.letters(), "RDRRU");
	//! assert_eq!(path.expanded, 5); // This counts the work of the search.
	//!
	//! // The result is `None` if there is no route, or if an end is a wall.
	//! assert_eq!(grid.distance((0, 0), (0, 2)), None);
	//! ```

	/// A step is (rows down, columns right). The first four are straight, and the rest are diagonal.
	const STEPS: [(i32, i32); 8] =
		[(-1, 0), (0, -1), (1, 0), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
	/// The letters of the straight steps.
	const LETTERS: [u8; 4] = *b"ULDR";

	/// The moves that are allowed. A diagonal step passes between two side cells.
	#[derive(Clone, Copy, Debug, PartialEq, Eq)]
	pub enum Moves {
		/// The steps up, down, left and right.
		Four,
		/// The steps of a king. A diagonal step may pass between two walls.
		Eight,
		/// The steps of a king. A diagonal step needs at least one free side cell.
		EightOneSideFree,
		/// The steps of a king. A diagonal step needs two free side cells.
		EightBothSidesFree,
	}

	/// A shortest route.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct Path {
		/// The number of its steps.
		pub cost: u64,
		/// How many cells the search expanded. The goal is not counted.
		pub expanded: usize,
		start: (usize, usize),
		/// Each step is an index into `STEPS`.
		steps: Vec<u8>,
	}

	impl Path {
		/// Returns the cells from the start to the goal. Both ends are included.
		pub fn cells(&self) -> Vec<(usize, usize)> {
			let (mut r, mut c) = self.start;
			let mut cells = vec![(r, c)];
			for &step in &self.steps {
				let (dr, dc) = STEPS[step as usize];
				r = (r as i32 + dr) as usize;
				c = (c as i32 + dc) as usize;
				cells.push((r, c));
			}
			cells
		}

		/// Returns the steps as letters of `UDLR`. It panics if a step is diagonal.
		#[track_caller]
		pub fn letters(&self) -> String {
			assert!(self.steps.iter().all(|&step| step < 4), "a diagonal move has no letter");
			let bytes = self.steps.iter().map(|&step| LETTERS[step as usize]).collect();
			String::from_utf8(bytes).unwrap()
		}
	}

	/// A map. Build it once, and then ask it any number of queries.
	#[derive(Clone, Debug)]
	pub struct Grid {
		rows: usize,
		cols: usize,
		moves: Moves,
		/// One mark for each cell, row by row. A border of walls keeps every step inside the array.
		marks: Vec<u16>,
		stamp: Stamp,
		/// The memory for `CellLists`.
		list_room: Vec<u32>,
	}

	impl Grid {
		/// Builds a map. `is_free(row, column)` returns false for a wall.
		#[track_caller]
		pub fn new(
			rows: usize,
			cols: usize,
			moves: Moves,
			mut is_free: impl FnMut(usize, usize) -> bool,
		) -> Grid {
			let size = rows.saturating_add(2).saturating_mul(cols.saturating_add(2));
			if size >= i32::MAX as usize {
				panic!(
					"a {}x{} grid has too many cells: the limit is 2^31 with a border",
					rows, cols
				);
			}
			let mut marks = vec![WALL; size];
			for r in 0..rows {
				let first = (r + 1) * (cols + 2) + 1;
				for (c, mark) in marks[first..first + cols].iter_mut().enumerate() {
					*mark = if is_free(r, c) { FREE } else { WALL };
				}
			}
			Grid { rows, cols, moves, marks, stamp: Stamp(FREE), list_room: vec![0; size] }
		}

		/// Returns the least number of steps. It is `None` if there is no route, or an end is a wall.
		#[track_caller]
		pub fn distance(&mut self, start: (usize, usize), goal: (usize, usize)) -> Option<u64> {
			let found = self.search(start, goal)?;
			Some(found.cost)
		}

		/// Returns a shortest route. It is `None` if there is no route, or an end is a wall.
		#[track_caller]
		pub fn path(&mut self, start: (usize, usize), goal: (usize, usize)) -> Option<Path> {
			let Found { cost, expanded } = self.search(start, goal)?;
			let steps = self.steps_to(self.index(goal), cost as usize);
			Some(Path { cost, expanded, start, steps })
		}

		/// Follows the marks back from `cell`, one straight run at a time. Inside a run the step is
		/// known, so the processor does not have to wait for each mark before it finds the next cell.
		fn steps_to(&self, mut cell: usize, mut count: usize) -> Vec<u8> {
			let offsets = STEPS.map(|(dr, dc)| dr * (self.cols as i32 + 2) + dc);
			let mut steps = vec![0; count];
			while count > 0 {
				let mark = self.marks[cell];
				let step = self.stamp.step_of(mark);
				while count > 0 && self.marks[cell] == mark {
					count -= 1;
					steps[count] = step;
					cell = (cell as i32 - offsets[step as usize]) as usize;
				}
			}
			steps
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

		#[track_caller]
		fn search(&mut self, start: (usize, usize), goal: (usize, usize)) -> Option<Found> {
			let start = self.index(start);
			let goal = self.index(goal);
			if self.marks[start] == WALL || self.marks[goal] == WALL {
				return None;
			}
			self.stamp.renew(&mut self.marks);
			let (start, goal) = (start as u32, goal as u32);
			match self.moves {
				Moves::Four => Query::<4, 0>::astar(self, start, goal),
				Moves::Eight => Query::<8, 0>::astar(self, start, goal),
				Moves::EightOneSideFree => Query::<8, 1>::astar(self, start, goal),
				Moves::EightBothSidesFree => Query::<8, 2>::astar(self, start, goal),
			}
		}
	}

	struct Found {
		cost: u64,
		expanded: usize,
	}

	/// The list of waiting cells is first cleaned when it gets this long.
	const FIRST_CLEANING: usize = 1 << 14;

	/// One search. It uses the first `WAYS` steps, and a diagonal step needs `SIDES` free side cells.
	/// Both are constants, so the compiler makes a separate loop for each kind of moves.
	struct Query<'a, const WAYS: usize, const SIDES: u8> {
		marks: &'a mut [u16],
		stamp: Stamp,
		lists: CellLists<'a>,
		width: u32,
		goal: u32,
	}

	impl<'a, const WAYS: usize, const SIDES: u8> Query<'a, WAYS, SIDES> {
		#[inline(never)]
		fn astar(grid: &'a mut Grid, start: u32, goal: u32) -> Option<Found> {
			let lists = CellLists::new(&mut grid.list_room[..grid.marks.len()]);
			let width = grid.cols as u32 + 2;
			let mut query = Self { marks: &mut grid.marks, stamp: grid.stamp, lists, width, goal };
			query.open(start as usize, 0);
			let mut f = Self::h(query.offset_from_goal(start)) as u64;
			// This counts the expanded cells that have left the waiting list.
			let mut finished = 0;
			let mut next_cleaning = FIRST_CLEANING;
			while !query.lists.is_empty() {
				// The cells that are waiting now were expanded at f - 1. Later ones are expanded at f.
				let mut older = query.lists.waiting;
				while let Some(cell) = query.lists.pop_open() {
					if cell == goal {
						return Some(Found { cost: f, expanded: finished + query.lists.waiting });
					}
					query.lists.push_waiting(cell);
					query.expand(cell, 0);
					if WAYS == 4 && query.lists.waiting == next_cleaning {
						finished += query.drop_enclosed();
						// Waiting for the list to double keeps all the cleaning within O(expanded cells).
						next_cleaning = FIRST_CLEANING.max(2 * query.lists.waiting);
					}
				}

				// No open cell is left, so raise f and take the steps that lead to the new f.
				if WAYS == 4 {
					// With the Manhattan distance, no step raises f by exactly 1.
					f += 2;
					older = query.lists.waiting;
				} else {
					f += 1;
					for i in older..query.lists.waiting {
						query.expand(query.lists.cells[i], 1);
					}
				}
				for i in 0..older {
					query.expand(query.lists.cells[i], 2);
				}
				query.lists.remove_waiting(older);
				finished += older;
			}
			None
		}

		/// Removes the waiting cells that have no unseen neighbour, and returns their number. They have
		/// no step left to take. When the search fills a large area, this keeps the list short, so it
		/// touches little memory. It is only for four directions, where no cell waits past one rise of f.
		#[inline(always)]
		fn drop_enclosed(&mut self) -> usize {
			let count = self.lists.waiting;
			let mut kept = 0;
			for i in 0..count {
				let cell = self.lists.cells[i];
				let mark = |step: usize| self.marks[self.neighbour(cell, STEPS[step])];
				let lowest_mark = mark(0).min(mark(1)).min(mark(2)).min(mark(3));
				// Every cell is written, so there is no branch to guess. If the cell is not counted, the
				// next one overwrites it.
				self.lists.cells[kept] = cell;
				kept += usize::from(self.stamp.is_unseen(lowest_mark));
			}
			self.lists.waiting = kept;
			count - kept
		}

		/// Takes each step that leads to an unseen cell and raises f by at most `rise`.
		#[inline(always)]
		fn expand(&mut self, cell: u32, rise: i32) {
			let offset = self.offset_from_goal(cell);
			// The steps are written out, so each is a constant. A loop can take twice as long.
			self.try_step(cell, offset, rise, 0);
			self.try_step(cell, offset, rise, 1);
			self.try_step(cell, offset, rise, 2);
			self.try_step(cell, offset, rise, 3);
			if WAYS == 8 {
				self.try_step(cell, offset, rise, 4);
				self.try_step(cell, offset, rise, 5);
				self.try_step(cell, offset, rise, 6);
				self.try_step(cell, offset, rise, 7);
			}
		}

		#[inline(always)]
		fn try_step(&mut self, cell: u32, offset: (i32, i32), rise: i32, step: usize) {
			if !Self::raises_f_by_at_most(rise, offset, STEPS[step]) {
				return;
			}
			let next = self.neighbour(cell, STEPS[step]);
			if !self.stamp.is_unseen(self.marks[next]) {
				return;
			}
			let is_diagonal = step >= 4;
			if is_diagonal && !self.has_free_sides(cell, STEPS[step]) {
				return;
			}
			self.open(next, step);
		}

		#[inline(always)]
		fn open(&mut self, cell: usize, step: usize) {
			self.marks[cell] = self.stamp.mark_for(step);
			self.lists.push_open(cell as u32);
		}

		#[inline(always)]
		fn raises_f_by_at_most(rise: i32, (r, c): (i32, i32), (dr, dc): (i32, i32)) -> bool {
			if rise == 2 {
				true
			} else if WAYS == 4 {
				// The step goes toward the goal. This gives the same result as the test below.
				dr * r + dc * c < 0
			} else {
				Self::h((r + dr, c + dc)) < Self::h((r, c)) + rise
			}
		}

		#[inline(always)]
		fn neighbour(&self, cell: u32, (dr, dc): (i32, i32)) -> usize {
			(cell as i32 + dr * self.width as i32 + dc) as u32 as usize
		}

		#[inline(always)]
		fn has_free_sides(&self, cell: u32, (dr, dc): (i32, i32)) -> bool {
			let is_free = |side: (i32, i32)| self.marks[self.neighbour(cell, side)] != WALL;
			match SIDES {
				0 => true,
				1 => is_free((dr, 0)) || is_free((0, dc)),
				_ => is_free((dr, 0)) && is_free((0, dc)),
			}
		}

		/// Returns the rows and the columns from the goal to `cell`.
		fn offset_from_goal(&self, cell: u32) -> (i32, i32) {
			let rows = (cell / self.width) as i32 - (self.goal / self.width) as i32;
			let cols = (cell % self.width) as i32 - (self.goal % self.width) as i32;
			(rows, cols)
		}

		fn h((rows, cols): (i32, i32)) -> i32 {
			if WAYS == 4 {
				rows.abs() + cols.abs()
			} else {
				rows.abs().max(cols.abs())
			}
		}
	}

	/// The mark of a free cell that no query has reached, and the mark of a wall.
	const FREE: u16 = 0;
	const WALL: u16 = u16::MAX;

	/// A query marks a cell with its stamp plus the step that entered the cell. Each query has a
	/// higher stamp than all older marks. So it can ignore those marks, and need not clear them.
	#[derive(Clone, Copy, Debug)]
	struct Stamp(u16);

	impl Stamp {
		/// Starts a new query. It clears the marks only when the stamps run out.
		fn renew(&mut self, marks: &mut [u16]) {
			if self.0 >= WALL - 16 {
				for mark in marks {
					if *mark != WALL {
						*mark = FREE;
					}
				}
				self.0 = FREE;
			}
			self.0 += STEPS.len() as u16;
		}

		/// A wall has the highest mark, so it never counts as unseen.
		#[inline]
		fn is_unseen(self, mark: u16) -> bool {
			mark < self.0
		}

		#[inline]
		fn mark_for(self, step: usize) -> u16 {
			self.0 + step as u16
		}

		#[inline]
		fn step_of(self, mark: u16) -> u8 {
			(mark - self.0) as u8
		}
	}

	/// Two lists share one array, so a query never allocates memory. No cell is listed twice, so the
	/// two lists never meet.
	struct CellLists<'a> {
		cells: &'a mut [u32],
		/// `cells[..waiting]` are expanded, but some of their steps are put off until f rises.
		waiting: usize,
		/// `cells[top..]` are open, and all have the current f. The newest one comes out first.
		top: usize,
	}

	impl<'a> CellLists<'a> {
		#[inline]
		fn new(cells: &'a mut [u32]) -> CellLists<'a> {
			let top = cells.len();
			CellLists { cells, waiting: 0, top }
		}

		#[inline]
		fn is_empty(&self) -> bool {
			self.top >= self.cells.len() && self.waiting == 0
		}

		#[inline]
		fn push_open(&mut self, cell: u32) {
			self.top -= 1;
			self.cells[self.top] = cell;
		}

		#[inline]
		fn pop_open(&mut self) -> Option<u32> {
			let cell = *self.cells.get(self.top)?;
			self.top += 1;
			Some(cell)
		}

		#[inline]
		fn push_waiting(&mut self, cell: u32) {
			self.cells[self.waiting] = cell;
			self.waiting += 1;
		}

		/// Removes the `count` oldest waiting cells.
		#[inline]
		fn remove_waiting(&mut self, count: usize) {
			self.cells.copy_within(count..self.waiting, 0);
			self.waiting -= count;
		}
	}
}
