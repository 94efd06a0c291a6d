use crate::parts::boards::{rows, scrambled};
use crate::parts::{Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 40;
const CENTRE: [usize; 8] = [6, 7, 8, 11, 12, 15, 16, 17];
const LINES: [[usize; 7]; 4] = [
	[0, 2, 6, 11, 15, 20, 22],
	[1, 3, 8, 12, 17, 21, 23],
	[4, 5, 6, 7, 8, 9, 10],
	[13, 14, 15, 16, 17, 18, 19],
];

fn shifts(board: &[u8]) -> Vec<Vec<u8>> {
	let shifted = |line: &[usize; 7], by: usize| {
		let mut next = board.to_vec();
		for i in 0..7 {
			next[line[i]] = board[line[(i + by) % 7]];
		}
		next
	};
	LINES.iter().flat_map(|line| [shifted(line, 1), shifted(line, 6)]).collect()
}

/// Each board is at most `steps` moves from a solved one.
fn input(rng: &mut Rng, count: usize, steps: usize) -> String {
	let board = |_| {
		let values = rng.shuffled([1, 2, 3]);
		let mut solved = rng.shuffled(values[1..].repeat(8));
		for &cell in &CENTRE {
			solved.insert(cell, values[0]);
		}
		rows(&scrambled(rng, &solved, steps, shifts), 24)
	};
	(0..count).map(board).collect::<String>() + "0\n"
}

pub fn tiny(rng: &mut Rng) -> String {
	let (count, steps) = (rng.range(1..=2), rng.range(1..=5));
	input(rng, count, steps)
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "solved",
		purpose: "no move is needed, and the value is still printed",
		make: |rng| input(rng, 2, 0),
	},
	Recipe {
		name: "ties",
		purpose: "many shortest sequences, for different values: the first in the alphabet wins",
		make: |rng| input(rng, 30, 7),
	},
	Recipe {
		name: "random",
		purpose: "the most boards, well shuffled: too deep without a heuristic",
		make: |rng| input(rng, 30, 200),
	},
];
