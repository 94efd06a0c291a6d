//! Practice weighted maze: find the cheapest route across a grid of costs.
//!
//! Task: go from the top left to the bottom right by moves up, down, left and right. You pay for
//! each cell that you enter. The first cell is not counted.
//! Input: the first line has `rows cols` (up to 1000 each). Then comes the cost of each cell, from 0
//! to 10^9. A wall is `-1`.
//! Output: print the least total cost. Print `-1` if there is no route, or if an end is a wall.
//!
//! State: a cell.
//! Heuristic: the Manhattan distance times the lowest cost of a cell. At least that many cells must
//! still be entered. The Manhattan distance alone would overestimate where cells cost 0.
use astar_kit::scanner::Scanner;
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
	match grid.distance((0, 0), (rows - 1, cols - 1)) {
		Some(cost) => println!("{}", cost),
		None => println!("-1"),
	}
}
