#[allow(dead_code)]
pub mod grid_astar {
	//! A shortest route on a grid of free cells and walls, by A*. Every step costs 1.
	//!
	//! - Use when: four-way moves (h is Manhattan) or a king's moves (h is Chebyshev). For other
	//!   moves, such as a knight's, use `dense_astar`.
	//! - Requires: both ends inside the grid, and under 2^31 cells; panics otherwise.
	//! - Time: O(cells) to build; O(e) a query that expands e cells. Every 8,190th query also
	//!   clears the map, in O(cells), which shows only with tiny queries on a huge map.
	//! - Memory: 6 bytes a cell, 4 of them untouched until a query needs them.
	//! - Solves: practice_maze, cses_labyrinth, practice_grid_queries.
	//! - Do not edit: `STEPS` or h. There is no heap and no g: it relies on how little these steps
	//!   change this h, and other ones give wrong answers. `plain_grid` is the one to edit.
	//!
	//! ```
	//! use astar_kit::grid_astar::{Grid, Moves};
	//!
	//! let map = [b"..#.", b"#...", b"..#."];
	//! let mut grid = Grid::new(3, 4, Moves::Four, |r, c| map[r][c] != b'#'); // true: free
	//! let path = grid.path((0, 0), (0, 3)).unwrap(); // cells are (row, column)
	//! assert_eq!((path.cost, path.cells().len()), (5, 6));
	//! assert_eq!(path.letters(), "RDRRU");
	//! assert_eq!(grid.distance((0, 0), (0, 2)), None);
	//! ```

	/// (rows, columns) of each move; `Moves::Four` uses the first four, in the order that
	/// `letters` names them. The border, h and the search all rely on steps to a neighbour.
	const STEPS: [(i32, i32); 8] =
		[(-1, 0), (0, -1), (1, 0), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
	const WALL: u16 = u16::MAX;

	/// The moves allowed. A diagonal passes between two side cells.
	#[derive(Clone, Copy, Debug, PartialEq, Eq)]
	pub enum Moves {
		/// Up, down, left and right.
		Four,
		/// A king's moves, even between two walls.
		Eight,
		/// A king's moves; a diagonal needs at least one side cell free.
		EightOneSideFree,
		/// A king's moves; a diagonal needs both side cells free.
		EightBothSidesFree,
	}

	/// A shortest route.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct GridPath {
		/// The number of steps.
		pub cost: u64,
		/// Cells expanded, the goal left out.
		pub expanded: usize,
		start: (usize, usize),
		/// Positions in `STEPS`.
		steps: Vec<u8>,
	}

	impl GridPath {
		/// From the start to the goal, both included.
		pub fn cells(&self) -> Vec<(usize, usize)> {
			let mut cells = vec![self.start];
			for (i, &step) in self.steps.iter().enumerate() {
				let ((r, c), (dr, dc)) = (cells[i], STEPS[step as usize]);
				cells.push(((r as i32 + dr) as usize, (c as i32 + dc) as usize));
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
	pub struct Grid {
		rows: usize,
		cols: usize,
		moves: Moves,
		/// With a border of walls, so that no step needs a range check. A cell that this query
		/// has reached holds `base` plus the step that entered it; anything lower is unseen.
		marks: Vec<u16>,
		base: u16,
		/// Room for a query to list every cell, so that its loops never stop to allocate.
		lists: Vec<u32>,
	}

	impl Grid {
		/// `is_free(row, column)` is false for a wall.
		#[track_caller]
		pub fn new(
			rows: usize,
			cols: usize,
			moves: Moves,
			mut is_free: impl FnMut(usize, usize) -> bool,
		) -> Grid {
			let size = rows.saturating_add(2).saturating_mul(cols.saturating_add(2));
			assert!(size < i32::MAX as usize, "a {}x{} grid has too many cells", rows, cols);
			let mut marks = vec![WALL; size];
			for r in 0..rows {
				for (c, mark) in marks[(r + 1) * (cols + 2) + 1..][..cols].iter_mut().enumerate() {
					*mark = if is_free(r, c) { 0 } else { WALL };
				}
			}
			Grid { rows, cols, moves, marks, base: 0, lists: vec![0; size] }
		}

		/// The fewest steps, or `None` if there is no way or an end is a wall.
		#[track_caller]
		pub fn distance(&mut self, start: (usize, usize), goal: (usize, usize)) -> Option<u64> {
			self.search(start, goal).map(|(cost, _)| cost)
		}

		/// A shortest route, or `None` if there is no way or an end is a wall.
		#[track_caller]
		pub fn path(&mut self, start: (usize, usize), goal: (usize, usize)) -> Option<GridPath> {
			let (cost, expanded) = self.search(start, goal)?;
			let (mut steps, mut cell) = (vec![0; cost as usize], self.index(goal) as i32);
			let offsets = STEPS.map(|(dr, dc)| dr * (self.cols as i32 + 2) + dc);
			for step in steps.iter_mut().rev() {
				*step = (self.marks[cell as usize] - self.base) as u8;
				cell -= offsets[*step as usize];
			}
			Some(GridPath { cost, expanded, start, steps })
		}

		#[track_caller]
		fn index(&self, (r, c): (usize, usize)) -> usize {
			let (rows, cols) = (self.rows, self.cols);
			assert!(r < rows && c < cols, "({}, {}) is outside the {}x{} grid", r, c, rows, cols);
			(r + 1) * (cols + 2) + c + 1
		}

		/// The cost, and the number of cells expanded.
		#[track_caller]
		fn search(&mut self, start: (usize, usize), goal: (usize, usize)) -> Option<(u64, usize)> {
			let (from, to) = (self.index(start), self.index(goal));
			if self.marks[from] == WALL || self.marks[to] == WALL {
				return None;
			}
			// Raising the base forgets the last query. Only when it runs out is the map cleared.
			if self.base >= WALL - 16 {
				self.marks.iter_mut().filter(|mark| **mark != WALL).for_each(|mark| *mark = 0);
				self.base = 0;
			}
			self.base += 8;
			let (start, goal) = (from as u32, to as u32);
			match self.moves {
				Moves::Four => Query::<4, 0>::astar(self, start, goal),
				Moves::Eight => Query::<8, 0>::astar(self, start, goal),
				Moves::EightOneSideFree => Query::<8, 1>::astar(self, start, goal),
				Moves::EightBothSidesFree => Query::<8, 2>::astar(self, start, goal),
			}
		}
	}

	/// One search with the first `WAYS` steps, where a diagonal needs `SIDES` side cells free.
	struct Query<'a, const WAYS: usize, const SIDES: u8> {
		marks: &'a mut [u16],
		base: u16,
		/// Expanded cells at the front, and open ones in `top..`. No cell is listed twice, so the
		/// two never meet. The open cells are a stack: ties go to the deeper one.
		lists: &'a mut [u32],
		top: usize,
		width: u32,
		goal: u32,
	}

	impl<'a, const WAYS: usize, const SIDES: u8> Query<'a, WAYS, SIDES> {
		/// A step raises f = g + h by 0, 1 or 2, so no heap is needed: each step is put off until
		/// f has risen that far. A cell's first visit is then always by a shortest route.
		#[inline(never)]
		fn astar(grid: &'a mut Grid, start: u32, goal: u32) -> Option<(u64, usize)> {
			let (top, base, width) = (grid.marks.len(), grid.base, grid.cols as u32 + 2);
			let (marks, lists) = (&mut grid.marks[..], &mut grid.lists[..top]);
			let mut query = Self { marks, base, lists, top, width, goal };
			query.open(start as usize, 0);
			let (mut f, mut expanded) = (Self::h(query.gap(start)) as u64, 0);
			// `lists[..older]` was expanded at the f before, and `lists[older..done]` at this one.
			let (mut older, mut done) = (0, 0);
			while query.top < query.lists.len() || older > 0 {
				while let Some(&cell) = query.lists.get(query.top) {
					if cell == goal {
						return Some((f, expanded + done));
					}
					query.top += 1;
					query.lists[done] = cell;
					done += 1;
					query.expand(cell, 0);
				}
				if WAYS == 8 {
					f += 1;
					(older..done).for_each(|i| query.expand(query.lists[i], 1));
				} else {
					f += 2; // Manhattan never raises it by just 1
					older = done;
				}
				(0..older).for_each(|i| query.expand(query.lists[i], 2));
				query.lists.copy_within(older..done, 0);
				expanded += older;
				done -= older;
				older = done;
			}
			None
		}

		#[inline(always)]
		fn open(&mut self, cell: usize, step: u16) {
			self.marks[cell] = self.base + step;
			self.top -= 1;
			self.lists[self.top] = cell as u32;
		}

		/// Takes each step to an unseen cell that raises f by at most `rise`.
		#[inline(always)]
		fn expand(&mut self, cell: u32, rise: i32) {
			let ((r, c), width) = (self.gap(cell), self.width as i32);
			let at = |dr: i32, dc: i32| (cell as i32 + dr * width + dc) as u32 as usize;
			for (step, &(dr, dc)) in (0..).zip(&STEPS[..WAYS]) {
				let due = match (WAYS, rise) {
					(_, 2) => true,
					(4, _) => dr * r + dc * c < 0, // toward the goal: the test below, but cheaper
					_ => Self::h((r + dr, c + dc)) < Self::h((r, c)) + rise,
				};
				let free = |dr: i32, dc: i32| (self.marks[at(dr, dc)] != WALL) as u8;
				let fits = || step < 4 || free(dr, 0) + free(0, dc) >= SIDES;
				if due && self.marks[at(dr, dc)] < self.base && fits() {
					self.open(at(dr, dc), step);
				}
			}
		}

		/// The rows and columns from the goal to `cell`.
		fn gap(&self, cell: u32) -> (i32, i32) {
			let place = |cell: u32| ((cell / self.width) as i32, (cell % self.width) as i32);
			(place(cell).0 - place(self.goal).0, place(cell).1 - place(self.goal).1)
		}

		fn h((r, c): (i32, i32)) -> i32 {
			if WAYS == 4 {
				r.abs() + c.abs()
			} else {
				r.abs().max(c.abs())
			}
		}
	}
}
