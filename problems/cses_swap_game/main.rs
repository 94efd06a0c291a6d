//! CSES 1670 Swap Game: sort a 3×3 grid by swapping neighbours.
//!
//! Task: a move swaps two cells that share a side. Put the numbers in order, 1 to 9.
//! Input: the numbers 1 to 9, in three rows.
//! Output: the fewest moves.
//! Time limit: 1 s.
//! Memory limit: 512 MB.
//!
//! State: the grid, four bits a cell, with its Manhattan sum kept up to date.
//! Heuristic: half the Manhattan sum, rounded up. A swap moves two numbers one step each, so it
//! lowers the sum by at most 2. The plain sum would overestimate.
use astar_kit::astar::astar;
use astar_kit::scanner::{Printer, Scanner};

/// A state holds the home of each cell's number in its low 36 bits, and the sum from this bit up.
const SUM: usize = 36;

fn main() {
	let mut input = Scanner::stdin();
	let numbers = input.distinct("a number", 9, 1..=9);
	input.finish();

	let mut gap = [[0u64; 16]; 9]; // by cell, then by home
	let mut start = 0;
	for (cell, gaps) in (0i64..).zip(&mut gap) {
		for (home, steps) in (0i64..).zip(gaps.iter_mut()) {
			*steps = ((cell / 3 - home / 3).abs() + (cell % 3 - home % 3).abs()) as u64;
		}
		let home = numbers[cell as usize] as u64 - 1;
		start += (home << (4 * cell)) + (gaps[home as usize] << SUM);
	}
	let path = astar(
		[start],
		|&grid, out| {
			let swap = |a: usize, b: usize| {
				let (x, y) = ((grid >> (4 * a) & 15) as usize, (grid >> (4 * b) & 15) as usize);
				let swapped = grid ^ ((x ^ y) as u64 * (1 << (4 * a) | 1 << (4 * b)));
				let (before, after) = (gap[a][x] + gap[b][y], gap[a][y] + gap[b][x]);
				(swapped + (after << SUM) - (before << SUM), 1)
			};
			out.extend([swap(0, 1), swap(1, 2), swap(3, 4), swap(4, 5), swap(6, 7), swap(7, 8)]);
			out.extend([swap(0, 3), swap(1, 4), swap(2, 5), swap(3, 6), swap(4, 7), swap(5, 8)]);
		},
		|&grid| ((grid >> SUM) + 1) / 2,
		|&grid| grid >> SUM == 0,
	);
	Printer::stdout().line(path.expect("swaps reach every order").cost);
}
