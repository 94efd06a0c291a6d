//! Practice weighted maze: find the cheapest route across a grid of costs.
//!
//! Task: go from the top left to the bottom right by moves up, down, left and right. You pay for
//! each cell that you enter. The first cell is not counted.
//! Input: the first line has `rows cols` (up to 1000 each). Then comes the cost of each cell, from 0
//! to 10^9. A wall is `-1`.
//! Output: print the least total cost. Print `-1` if there is no route, or if an end is a wall.
//!
//! State: a cell, numbered `row * cols + column`.
//! Heuristic: the Manhattan distance times the lowest cost of a cell. At least that many cells must
//! still be entered. The Manhattan distance alone would overestimate where cells cost 0.
use astar_kit::dense_astar::{neighbours, DenseSearch, Frontier, FOUR};
use astar_kit::scanner::Scanner;

const WALL: i64 = -1;

fn main() {
	let mut input = Scanner::stdin();
	let (rows, cols) = input.grid_size();
	let map: Vec<i64> = input.matrix("a cell's cost", (rows, cols), WALL..=10_000_000_000);
	input.finish();

	let lowest_cost = map.iter().copied().filter(|&cost| cost != WALL).min().unwrap_or(0) as u64;
	let moves = |cell: usize, _g: u64, out: &mut Frontier| {
		for next in neighbours(cell, (rows, cols), &FOUR) {
			if map[next] != WALL {
				out.push(next, map[next] as u64);
			}
		}
	};
	let h = |cell: usize| {
		let steps = (rows - 1 - cell / cols) + (cols - 1 - cell % cols);
		steps as u64 * lowest_cost
	};
	let is_goal = |cell: usize| cell == rows * cols - 1;

	let starts = if map[0] == WALL { vec![] } else { vec![0] };
	match DenseSearch::new(rows * cols).distance(starts, moves, h, is_goal) {
		Some(cost) => println!("{}", cost),
		None => println!("-1"),
	}
}
