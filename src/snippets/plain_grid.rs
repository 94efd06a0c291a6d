#[allow(dead_code)]
pub mod plain_grid {
	//! Grid A* finds a cheapest route with your own steps, costs and heuristic.
	//!
	//! - Use when: the state is a cell. If all your queries together try more than 5 million steps, move
	//!   up to a fast snippet. `grid_astar` is for `FOUR` or `KING` steps of cost 1. For other steps, use
	//!   `dense_bfs` if they all cost 1, and `dense_astar` if they do not. `cells_around` and `find_cell`
	//!   also help when you use `plain_bfs` or `plain_astar`.
	//! - Requires: h must never overestimate. A cell whose h is `u64::MAX` is never entered. The call
	//!   panics if an end is outside the grid, or if it reaches the goal and h is not 0 there. A cost
	//!   above 2^63 panics, and so does a sum that does not fit below `u64::MAX`. No step enters the
	//!   start, so check for yourself that it is not a wall.
	//! - Time: O(cells + e log e), where e is the number of steps tried.
	//! - Memory: 32 bytes for each cell, and O(e) for the open set.
	//! - Solves: practice_maze, cses_labyrinth, practice_weighted_maze, uva_knight_moves,
	//!   atcoder_wizard_in_maze, practice_grid_queries.
	//! - Common edits: to end anywhere in the goal's row, test `cell.0 == goal.0`, and let h count
	//!   only the rows. For a portal, loop over `cells_around(cell, size, steps).chain(portal)`, where
	//!   `let portal = if cell == (0, 0) { Some((2, 3)) } else { None };`. Then pass h = 0.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::plain_grid::{find_cell, manhattan, shortest_path, Cell, FOUR};
	//!
	//! let map = [
	//!     b"S.#G",
	//!     b"#...",
	//!     b"..#.",
	//! ];
	//! let start = find_cell(&map, b'S').unwrap(); // A cell is (row, column).
	//! let goal = find_cell(&map, b'G').unwrap();
	//! let step_cost = |_from: Cell, (r, c): Cell| if map[r][c] == b'#' { None } else { Some(1) };
	//! let h = |cell: Cell| manhattan(cell, goal);
	//!
	//! // The result is `None` if there is no route.
	//! let route = shortest_path((3, 4), &FOUR, start, goal, step_cost, h).unwrap();
	//! assert_eq!(route.cost, 5);
	//! assert_eq!(route.cells, [(0, 0), (0, 1), (1, 1), (1, 2), (1, 3), (0, 3)]);
	//! ```
	use std::cmp::Reverse;
	use std::collections::BinaryHeap;

	/// A cell is (row, column).
	pub type Cell = (usize, usize);
	/// A step is (rows down, columns right).
	pub type Step = (isize, isize);

	/// The steps up, down, left and right. Use `manhattan` as h.
	pub const FOUR: [Step; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
	/// The steps of a chess king. Use `chebyshev` as h.
	pub const KING: [Step; 8] =
		[(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
	/// The jumps of a chess knight. A jump covers three cells, so use `manhattan` / 3 as h.
	pub const KNIGHT: [Step; 8] =
		[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

	/// A cheapest route.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct Path {
		/// The sum of the costs of its steps.
		pub cost: u64,
		/// The cells from the start to the goal. Both ends are included.
		pub cells: Vec<Cell>,
	}

	/// Finds a cheapest route on a grid whose `size` is (rows, columns). `step_cost(from, to)` is
	/// called only for cells inside the grid. It returns `None` for a step that is not allowed.
	#[track_caller]
	pub fn shortest_path(
		size: (usize, usize),
		steps: &[Step],
		start: Cell,
		goal: Cell,
		mut step_cost: impl FnMut(Cell, Cell) -> Option<u64>,
		mut h: impl FnMut(Cell) -> u64,
	) -> Option<Path> {
		assert_inside(start, size);
		assert_inside(goal, size);
		let (rows, cols) = size;
		let mut best_g = vec![vec![u64::MAX; cols]; rows];
		let mut parent = vec![vec![None; cols]; rows];
		// The open set holds (f, g, cell). The lowest f = g + h comes out first.
		// On a tie the highest g comes out first, because it is nearest to the goal.
		let mut open = BinaryHeap::new();
		best_g[start.0][start.1] = 0;
		let start_h = h(start);
		if start_h != u64::MAX {
			open.push((Reverse(start_h), 0, start));
		}
		while let Some((Reverse(f), g, cell)) = open.pop() {
			// Lazy deletion: skip this entry if a cheaper route was found after it was pushed.
			if g > best_g[cell.0][cell.1] {
				continue;
			}
			// Test the goal at the pop. Before the pop, a cheaper route could still be found.
			if cell == goal {
				assert!(f == g, "h overestimates: it is {} at the goal", f - g);
				return Some(Path { cost: g, cells: cells_to(&parent, cell) });
			}
			for next in cells_around(cell, size, steps) {
				let cost = match step_cost(cell, next) {
					Some(cost) => cost,
					None => continue,
				};
				assert_not_negative(cost);
				// Relax the step: keep it if it gives a cheaper route to `next`.
				let next_g = add(g, cost);
				if next_g < best_g[next.0][next.1] {
					best_g[next.0][next.1] = next_g;
					parent[next.0][next.1] = Some(cell);
					let next_h = h(next);
					if next_h != u64::MAX {
						open.push((Reverse(add(next_g, next_h)), next_g, next));
					}
				}
			}
		}
		None
	}

	/// Lists the cells inside the grid that `steps` lead to, in the order of `steps`.
	#[track_caller]
	pub fn cells_around(
		cell: Cell,
		size: (usize, usize),
		steps: &[Step],
	) -> impl Iterator<Item = Cell> + '_ {
		assert_inside(cell, size);
		steps.iter().filter_map(move |&step| cell_after(cell, size, step))
	}

	/// Returns the cell that one step leads to, or `None` if it is outside the grid.
	pub fn cell_after(cell: Cell, (rows, cols): (usize, usize), step: Step) -> Option<Cell> {
		// A negative row or column becomes a huge `usize`, so one test covers both borders.
		let r = (cell.0 as isize + step.0) as usize;
		let c = (cell.1 as isize + step.1) as usize;
		if r < rows && c < cols {
			Some((r, c))
		} else {
			None
		}
	}

	/// Finds the first cell that holds `mark`, such as `b'S'`. It reads the map row by row.
	pub fn find_cell<T: PartialEq>(map: &[impl AsRef<[T]>], mark: T) -> Option<Cell> {
		for (r, row) in map.iter().enumerate() {
			if let Some(c) = row.as_ref().iter().position(|value| *value == mark) {
				return Some((r, c));
			}
		}
		None
	}

	/// The Manhattan distance is the number of `FOUR` steps on an empty grid.
	pub fn manhattan(a: Cell, b: Cell) -> u64 {
		difference(a.0, b.0) + difference(a.1, b.1)
	}

	/// The Chebyshev distance is the number of `KING` steps on an empty grid.
	pub fn chebyshev(a: Cell, b: Cell) -> u64 {
		difference(a.0, b.0).max(difference(a.1, b.1))
	}

	fn difference(a: usize, b: usize) -> u64 {
		(a.max(b) - a.min(b)) as u64
	}

	/// Follows the parents back from a cell to the start.
	fn cells_to(parent: &[Vec<Option<Cell>>], mut cell: Cell) -> Vec<Cell> {
		let mut cells = vec![cell];
		while let Some(previous) = parent[cell.0][cell.1] {
			cells.push(previous);
			cell = previous;
		}
		cells.reverse();
		cells
	}

	#[track_caller]
	fn assert_inside((r, c): Cell, (rows, cols): (usize, usize)) {
		assert!(r < rows && c < cols, "cell ({}, {}) is outside the {}x{} grid", r, c, rows, cols);
	}

	/// A negative number becomes huge when it is cast with `as u64`.
	#[track_caller]
	fn assert_not_negative(cost: u64) {
		assert!(cost <= 1 << 63, "the cost {} looks like a negative number", cost);
	}

	/// Judges compile with `-O`, where `a + b` overflows without any message.
	#[track_caller]
	fn add(a: u64, b: u64) -> u64 {
		assert!(b < u64::MAX - a, "the sum {} + {} does not fit below u64::MAX", a, b);
		a + b
	}
}
