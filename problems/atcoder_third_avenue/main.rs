//! AtCoder ABC184 E Third Avenue: cross a maze that has teleporters.
//!
//! Task: go from S to G. A step up, down, left or right costs 1. A jump from a letter to any cell
//! with the same letter also costs 1.
//! Input: the first line has `H W` (up to 2000 each). Then come H rows of `.` (floor), `#` (wall),
//! one `S`, one `G`, and the letters `a` to `z`.
//! Output: print the least cost, or `-1` if there is no route.
//! Time limit: 3 s, as contestants report.
//!
//! State: a cell. The jumps of a letter are tried only at its first pop, which is its cheapest.
//! Heuristic: a route without a jump costs at least the Manhattan distance. A route with a jump
//! costs at least 1 plus the Manhattan distance from the letter nearest to G. h is the smaller one.
use astar_kit::dense_astar::{neighbours, DenseSearch, Frontier, FOUR};
use astar_kit::scanner::Scanner;

fn main() {
	let mut input = Scanner::stdin();
	let (rows, cols) = input.grid_size_up_to(50_000_000);
	let (map, [start, goal]) = input.map((rows, cols), ".#SGabcdefghijklmnopqrstuvwxyz", *b"SG");
	input.finish();

	let (goal_row, goal_col) = ((goal / cols) as i64, (goal % cols) as i64);
	let manhattan = |cell: usize| {
		let (r, c) = ((cell / cols) as i64, (cell % cols) as i64);
		((r - goal_row).abs() + (c - goal_col).abs()) as u64
	};
	let mut cells_of_letter = vec![Vec::new(); 256];
	let mut least_with_jump = u64::MAX;
	for (cell, &letter) in map.iter().enumerate() {
		if letter.is_ascii_lowercase() {
			cells_of_letter[letter as usize].push(cell as u32);
			least_with_jump = least_with_jump.min(1 + manhattan(cell));
		}
	}

	let moves = |cell: usize, _g: u64, out: &mut Frontier<_>| {
		for next in neighbours(cell, (rows, cols), &FOUR) {
			if map[next] != b'#' {
				out.push(next, 1);
			}
		}
		if map[cell].is_ascii_lowercase() {
			for next in cells_of_letter[map[cell] as usize].drain(..) {
				out.push(next as usize, 1);
			}
		}
	};
	let h = |cell: usize| manhattan(cell).min(least_with_jump);
	let is_goal = |cell: usize| cell == goal;

	let mut search = DenseSearch::new(map.len());
	search.run([start], moves, h, is_goal);
	match search.cost(goal) {
		Some(cost) => println!("{}", cost),
		None => println!("-1"),
	}
}
