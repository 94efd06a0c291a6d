#[allow(dead_code)]
pub mod plain_grid {
	//! A cheapest route on a grid, by A*, with your own steps, costs and heuristic.
	//!
	//! - Use when: the state is a cell. Move up for many queries, or for a million cells where h
	//!   cannot help, as with a walled-in goal: to `grid_astar` for steps of cost 1, to
	//!   `weighted_grid` for entry costs, and to `dense_astar` for any other moves.
	//! - Requires: both ends inside the grid; h never overestimates; g + h fits in a `u64`. Only
	//!   steps are priced, so check for yourself that the start is no wall.
	//! - Time: O(cells + e log e) for e steps tried.
	//! - Memory: 40 bytes a cell, and O(e).
	//! - Solves: practice_maze, cses_labyrinth, practice_weighted_maze, uva_knight_moves,
	//!   atcoder_wizard_in_maze, practice_grid_queries.
	//! - Common edits: for a portal, put `.chain((cell == (0, 0)).then(|| (2, 3)))` before
	//!   `.filter`, and pass h = 0, as distances now overestimate. To end anywhere in the goal's
	//!   row, test `cell.0 == goal.0`, with an h to suit.
	//!
	//! ```
	//! use astar_kit::plain_grid::{manhattan, shortest_path, FOUR};
	//!
	//! let map = [b"..#.", b"#...", b"..#."];
	//! let (start, goal) = ((0, 0), (0, 3)); // cells are (row, column)
	//! let step_cost = |_from, (r, c): (usize, usize)| if map[r][c] == b'#' { None } else { Some(1) };
	//! let route = shortest_path((3, 4), &FOUR, start, goal, step_cost, |cell| manhattan(cell, goal));
	//! let route = route.unwrap(); // None: there is no way
	//! assert_eq!((route.cost, route.cells.len()), (5, 6));
	//! ```
	use std::{cmp::Reverse, collections::BinaryHeap, iter::successors};

	/// (row, column).
	pub type Cell = (usize, usize);
	/// (rows down, columns right).
	pub type Step = (isize, isize);

	/// Up, down, left and right. Its h is `manhattan`.
	pub const FOUR: [Step; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
	/// A king's steps. Its h is `chebyshev`.
	pub const KING: [Step; 8] =
		[(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
	/// A knight's jumps. Each covers three cells of `manhattan`, so its h is a third of that.
	pub const KNIGHT: [Step; 8] =
		[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

	/// A cheapest route.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct Route {
		/// The sum of its steps' costs.
		pub cost: u64,
		/// From the start to the goal, both included.
		pub cells: Vec<Cell>,
	}

	/// `step_cost(from, to)` is asked only inside the grid, and is `None` for a step not allowed.
	#[track_caller]
	pub fn shortest_path(
		(rows, cols): (usize, usize),
		steps: &[Step],
		start: Cell,
		goal: Cell,
		mut step_cost: impl FnMut(Cell, Cell) -> Option<u64>,
		mut h: impl FnMut(Cell) -> u64,
	) -> Option<Route> {
		let inside = |&(r, c): &Cell| r < rows && c < cols;
		assert!(inside(&start) && inside(&goal), "the start or the goal is outside the grid");
		let mut best_g = vec![vec![u64::MAX; cols]; rows];
		let mut parent = vec![vec![None; cols]; rows];
		best_g[start.0][start.1] = 0;
		// The least f = g + h comes out first. On a tie the greatest g does: it is nearest the goal.
		let mut open = BinaryHeap::from([(Reverse(h(start)), 0, start)]);
		while let Some((_f, g, cell)) = open.pop() {
			// A heap cannot change an entry, so a cheaper way leaves a stale one behind.
			if g > best_g[cell.0][cell.1] {
				continue;
			}
			// Test at the pop, not the push: until now a cheaper way to the goal could turn up.
			if cell == goal {
				let back: Vec<Cell> = successors(Some(cell), |&(r, c)| parent[r][c]).collect();
				return Some(Route { cost: g, cells: back.into_iter().rev().collect() });
			}
			// A step above row 0 or left of column 0 wraps to a huge number, and so fails the filter.
			let (r, c) = (cell.0 as isize, cell.1 as isize);
			let around = steps.iter().map(|&(dr, dc)| ((r + dr) as usize, (c + dc) as usize));
			for next in around.filter(inside) {
				let next_g = step_cost(cell, next).map_or(u64::MAX, |cost| g + cost);
				if next_g < best_g[next.0][next.1] {
					best_g[next.0][next.1] = next_g;
					parent[next.0][next.1] = Some(cell);
					open.push((Reverse(next_g + h(next)), next_g, next));
				}
			}
		}
		None
	}

	/// The fewest of `FOUR`'s steps on an empty grid.
	pub fn manhattan(a: Cell, b: Cell) -> u64 {
		(a.0.max(b.0) - a.0.min(b.0) + a.1.max(b.1) - a.1.min(b.1)) as u64
	}

	/// The fewest of `KING`'s steps on an empty grid.
	pub fn chebyshev(a: Cell, b: Cell) -> u64 {
		(a.0.max(b.0) - a.0.min(b.0)).max(a.1.max(b.1) - a.1.min(b.1)) as u64
	}
}
