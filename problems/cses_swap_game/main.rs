//! CSES 1670 Swap Game: sort a 3×3 grid by swapping neighbours.
//!
//! Task: a move swaps two cells that share a side. Put the numbers in order, from 1 to 9.
//! Input: three rows hold the numbers 1 to 9.
//! Output: print the fewest moves.
//! Time limit: 1 s.
//! Memory limit: 512 MB.
//!
//! State: the grid, packed into one number together with the sum of its Manhattan distances.
//! Heuristic: half of that sum, rounded up. A swap moves two numbers one step each, so it lowers
//! the sum by at most 2. The whole sum would overestimate.
use astar_kit::astar::astar;
use astar_kit::scanner::Scanner;

/// `distances[cell][home]` is the Manhattan distance between two cells. A row has room for any four
/// bits, so a look-up needs no bounds check.
type Distances = [[u64; 16]; 9];

/// Each cell has four bits, which hold the home cell of its number. The sum is stored above them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Grid(u64);

const SUM_SHIFT: usize = 36;

impl Grid {
	fn new(numbers: &[u8], distances: &Distances) -> Grid {
		let mut homes = 0;
		let mut sum = 0;
		for (cell, &number) in numbers.iter().enumerate() {
			let home = number as usize - 1;
			homes |= (home as u64) << (4 * cell);
			sum += distances[cell][home];
		}
		Grid(homes | (sum << SUM_SHIFT))
	}

	fn home_at(self, cell: usize) -> usize {
		((self.0 >> (4 * cell)) & 15) as usize
	}

	fn sum(self) -> u64 {
		self.0 >> SUM_SHIFT
	}

	fn swapped(self, a: usize, b: usize, distances: &Distances) -> Grid {
		let (home_a, home_b) = (self.home_at(a), self.home_at(b));
		// Flipping the bits in which two values differ turns each one into the other.
		let differing_bits = (home_a ^ home_b) as u64;
		let exchanged = self.0 ^ (differing_bits << (4 * a)) ^ (differing_bits << (4 * b));
		let before = distances[a][home_a] + distances[b][home_b];
		let after = distances[a][home_b] + distances[b][home_a];
		Grid(exchanged + (after << SUM_SHIFT) - (before << SUM_SHIFT))
	}
}

fn manhattan(a: i64, b: i64) -> u64 {
	((a / 3 - b / 3).abs() + (a % 3 - b % 3).abs()) as u64
}

fn main() {
	let mut input = Scanner::stdin();
	let numbers = input.distinct("a number", 9, 1..=9);
	input.finish();

	let mut distances = [[0; 16]; 9];
	for (cell, row) in distances.iter_mut().enumerate() {
		for (home, distance) in row.iter_mut().enumerate() {
			*distance = manhattan(cell as i64, home as i64);
		}
	}
	let moves = |&grid: &Grid, out: &mut Vec<(Grid, u64)>| {
		let swap = |a: usize, b: usize| (grid.swapped(a, b, &distances), 1);
		out.extend([swap(0, 1), swap(1, 2), swap(3, 4), swap(4, 5), swap(6, 7), swap(7, 8)]);
		out.extend([swap(0, 3), swap(1, 4), swap(2, 5), swap(3, 6), swap(4, 7), swap(5, 8)]);
	};
	let h = |grid: &Grid| (grid.sum() + 1) / 2;
	let is_goal = |grid: &Grid| grid.sum() == 0;
	let path = astar([Grid::new(&numbers, &distances)], moves, h, is_goal);
	println!("{}", path.expect("swaps reach every order").cost);
}
