//! Every board can be solved in 45 moves, as the judge's can.
use crate::parts::boards::{in_order, rows, slid};
use crate::parts::Recipe;
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 60;

fn input(rng: &mut Rng, steps: usize) -> String {
	rows(&slid(rng, &in_order(16), steps), 4)
}

pub fn tiny(rng: &mut Rng) -> String {
	let steps = rng.range(1..=22);
	input(rng, steps)
}

pub const RECIPES: &[Recipe] = &[
	Recipe { name: "solved", purpose: "the board is the goal already", make: |rng| input(rng, 0) },
	Recipe {
		name: "blank_row",
		purpose: "one move up: the parity depends on the blank's row",
		make: |_| "1 2 3 4\n5 6 7 8\n9 10 11 0\n13 14 15 12\n".into(),
	},
	Recipe {
		name: "blank_counted",
		purpose: "a Manhattan sum that counts the blank overestimates",
		make: |_| rows(&[5, 3, 8, 7, 2, 1, 0, 4, 9, 6, 11, 12, 13, 14, 15, 10], 4),
	},
	Recipe {
		name: "found_twice",
		purpose: "A* first finds a board by a longer way, and must improve it",
		make: |_| rows(&[2, 6, 3, 4, 5, 10, 1, 8, 13, 0, 7, 15, 14, 9, 12, 11], 4),
	},
	Recipe {
		name: "pushed_twice",
		purpose: "A* improves a board that is already in the heap, and must push it again",
		make: |_| rows(&[2, 4, 3, 6, 1, 5, 15, 7, 9, 10, 8, 11, 13, 0, 14, 12], 4),
	},
	Recipe {
		name: "deep",
		purpose: "too deep for a breadth-first search",
		make: |rng| input(rng, 36),
	},
	Recipe {
		name: "deeper",
		purpose: "too deep for IDA* that counts misplaced tiles",
		make: |rng| input(rng, 44),
	},
	Recipe {
		name: "deepest",
		purpose: "a board shuffled by the most moves that the judge allows",
		make: |rng| input(rng, 45),
	},
];
