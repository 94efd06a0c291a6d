//! Practice heavy cart: find the cheapest drive for a cart that moves in straight legs.
//!
//! Task: the cart starts at the top left. Each leg is from `shortest` to `longest` cells long, and
//! the cart turns left or right between legs. Entering a cell costs its digit.
//! Input: the first line has `rows cols shortest longest`. The sides are up to 1000, and
//! 1 ≤ shortest ≤ longest ≤ 10. The rows follow, as digits from 1 to 9 with no spaces.
//! Output: print the least cost of ending a leg at the bottom right, or `-1`. A 1×1 map costs 0.
//!
//! State: a cell, and whether the next leg runs along a row or along a column. A move is a whole leg.
//! Heuristic: 0. The Manhattan distance is far below the real cost, so it would save almost nothing.
use astar_kit::dense_astar::{DenseSearch, Frontier};
use astar_kit::scanner::Scanner;

/// A state is `cell * 2 + axis`.
const ALONG_ROW: usize = 0;
const ALONG_COLUMN: usize = 1;

fn main() {
	let mut input = Scanner::stdin();
	let (rows, cols) = input.grid_size_up_to(20_000_000);
	let shortest: usize = input.int("the shortest leg", 1..=100);
	let longest = input.int("the longest leg", shortest..=100);
	let (map, []) = input.map((rows, cols), "123456789", []);
	input.finish();

	let moves = |state: usize, _g: u64, out: &mut Frontier| {
		let cell = state / 2;
		let (r, c) = (cell / cols, cell % cols);
		// A direction is the change of the cell's number, and the number of cells before the border.
		let (directions, next_axis) = if state % 2 == ALONG_ROW {
			([(-1, c), (1, cols - 1 - c)], ALONG_COLUMN)
		} else {
			([(-(cols as isize), r), (cols as isize, rows - 1 - r)], ALONG_ROW)
		};
		for (step, room) in directions {
			let mut next = cell;
			let mut cost = 0;
			for length in 1..longest.min(room) + 1 {
				next = (next as isize + step) as usize;
				cost += (map[next] - b'0') as u64;
				if length >= shortest {
					out.push(next * 2 + next_axis, cost);
				}
			}
		}
	};
	let h = |_state: usize| 0;
	let is_goal = |state: usize| state / 2 == map.len() - 1;

	let mut search = DenseSearch::new(map.len() * 2);
	match search.distance([ALONG_ROW, ALONG_COLUMN], moves, h, is_goal) {
		Some(cost) => println!("{}", cost),
		None => println!("-1"),
	}
}
