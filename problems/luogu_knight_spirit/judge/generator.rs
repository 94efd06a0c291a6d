use crate::parts::boards::{blank_moves, counted, gaps, scrambled};
use crate::parts::{lines, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 30;
const GOAL: &[u8] = b"111110111100*110000100000";

/// Each board is at most `steps` jumps from the goal.
fn input(rng: &mut Rng, count: usize, steps: usize) -> String {
	let is_jump = |a: usize, b: usize| matches!(gaps(5, a, b), (1, 2) | (2, 1));
	counted((0..count).map(|_| {
		let board = scrambled(rng, GOAL, steps, |board| blank_moves(board, b'*', is_jump));
		lines(board.chunks(5).map(String::from_utf8_lossy))
	}))
}

pub fn tiny(rng: &mut Rng) -> String {
	let (count, steps) = (rng.range(1..=2), rng.range(1..=7));
	input(rng, count, steps)
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "solved",
		purpose: "the board is the goal already",
		make: |rng| input(rng, 1, 0),
	},
	Recipe {
		name: "found_twice",
		purpose: "A* first finds a board by a longer way, and must improve it",
		make: |_| "1\n11111\n00111\n00100\n0011*\n00010\n".into(),
	},
	Recipe {
		name: "pushed_twice",
		purpose: "A* improves a board that is already in the heap, and must push it again",
		make: |_| "1\n10111\n01111\n10001\n00*00\n01100\n".into(),
	},
	Recipe {
		name: "middling",
		purpose: "answers near 12, where an overestimate finds a longer plan",
		make: |rng| input(rng, 10, 12),
	},
	Recipe {
		name: "fifteen",
		purpose: "answers of exactly 15, which are lost if the gap counts as misplaced",
		make: |rng| input(rng, 10, 15),
	},
	Recipe {
		name: "sixteen",
		purpose: "boards that need 16 moves, and so get -1",
		make: |rng| input(rng, 10, 16),
	},
	Recipe {
		name: "far",
		purpose: "boards far past 15 moves, which only a heuristic rules out in time",
		make: |rng| input(rng, 10, 31),
	},
];
