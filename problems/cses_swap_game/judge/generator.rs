use crate::parts::boards::{gaps, rows, scrambled, swapped};
use crate::parts::{Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 20;
const GOAL: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

fn swaps(grid: &[u8]) -> Vec<Vec<u8>> {
	let pairs = (0..9).flat_map(|b| (0..b).map(move |a| (a, b)));
	let sides = pairs.filter(|&(a, b)| matches!(gaps(3, a, b), (0, 1) | (1, 0)));
	sides.map(|(a, b)| swapped(grid, a, b)).collect()
}

pub fn tiny(rng: &mut Rng) -> String {
	let steps = rng.range(1..=9);
	rows(&scrambled(rng, &GOAL, steps, swaps), 3)
}

fn random(rng: &mut Rng) -> String {
	rows(&rng.shuffled(GOAL), 3)
}

pub const RECIPES: &[Recipe] = &[
	Recipe { name: "solved", purpose: "the grid is in order already", make: |_| rows(&GOAL, 3) },
	Recipe {
		name: "rows_wrap",
		purpose: "the end of one row is no neighbour of the start of the next",
		make: |_| rows(&swapped(&GOAL, 2, 3), 3),
	},
	Recipe {
		name: "two_at_once",
		purpose: "a swap moves two numbers, so the whole Manhattan sum overestimates",
		make: |_| rows(&[7, 8, 1, 4, 5, 3, 9, 6, 2], 3),
	},
	Recipe {
		name: "found_twice",
		purpose: "A* first finds a grid by a longer way, and must improve it",
		make: |_| rows(&[2, 9, 3, 5, 8, 7, 4, 1, 6], 3),
	},
	Recipe {
		name: "pushed_twice",
		purpose: "A* improves a grid that is already in the heap, and must push it again",
		make: |_| rows(&[8, 3, 5, 9, 4, 2, 7, 6, 1], 3),
	},
	Recipe { name: "random", purpose: "a random grid", make: random },
	Recipe { name: "another_random", purpose: "another random grid", make: random },
	Recipe {
		name: "reversed",
		purpose: "the farthest grid, 16 swaps away",
		make: |_| rows(&[9, 8, 7, 6, 5, 4, 3, 2, 1], 3),
	},
];
