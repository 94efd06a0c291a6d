//! Practice weighted maze: the cheapest way across a grid of entry costs.
//!
//! Task: walk from the top left to the bottom right by moves up, down, left and right, paying for
//! each cell that you enter. The first cell is not counted.
//! Input: `rows cols` (up to 1000 each), then each cell's cost, 0 to 10^9, or `-1` for a wall.
//! Output: the least total; `-1` if there is no way or either end is a wall.
//!
//! State: a cell.
//! Heuristic: Manhattan distance times the cheapest cell. At least that many cells remain to be
//! entered, and none costs less. Plain Manhattan would overestimate where cells cost 0.
use astar_kit::scanner::{Printer, Scanner};
use astar_kit::weighted_grid::{WeightedGrid, WeightedMoves};

fn main() {
	let mut input = Scanner::stdin();
	let (rows, cols) = input.grid_size();
	let map: Vec<i64> = input.matrix("a cell's cost", (rows, cols), -1..=10_000_000_000);
	input.finish();

	let entry_cost = move |r: usize, c: usize| match map[r * cols + c] {
		-1 => None,
		cost => Some(cost as u64),
	};
	let mut grid = WeightedGrid::new(rows, cols, WeightedMoves::Four, entry_cost);
	let cost = grid.distance((0, 0), (rows - 1, cols - 1));
	Printer::stdout().line(cost.map_or(-1, |cost| cost as i64));
}
