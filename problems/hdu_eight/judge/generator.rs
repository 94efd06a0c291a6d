//! The judge promises no number of boards. These are too many for a breadth-first search each,
//! and few enough for an A* each.
use crate::parts::boards::{in_order, slid, unsolvable_twin};
use crate::parts::{lines, spaced, Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 15;

fn input(boards: impl IntoIterator<Item = Vec<u8>>) -> String {
	lines(boards.into_iter().map(spaced)).replace('0', "x")
}

pub fn tiny(rng: &mut Rng) -> String {
	input((0..rng.range(1..=4)).map(|_| {
		let steps = rng.below(12);
		let board = slid(rng, &in_order(9), steps);
		if rng.chance(20) {
			unsolvable_twin(&board)
		} else {
			board
		}
	}))
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "solved",
		purpose: "a solved board gets an empty line",
		make: |rng| input([in_order(9), slid(rng, &in_order(9), 2)]),
	},
	Recipe {
		name: "farthest",
		purpose: "the two farthest boards, 31 moves away",
		make: |_| "8 6 7 2 5 4 3 x 1\n6 4 7 8 5 x 3 2 1\n".into(),
	},
	Recipe {
		name: "random",
		purpose: "a thousand random boards, half of them unsolvable",
		make: |rng| input((0..1000).map(|_| rng.shuffled(0..9))),
	},
];
