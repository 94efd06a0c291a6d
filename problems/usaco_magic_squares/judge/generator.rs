use crate::parts::boards::{rows, scrambled};
use crate::parts::{Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 40;
const START: [u8; 8] = [1, 2, 3, 4, 5, 6, 7, 8];
const MOVES: [[usize; 8]; 3] =
	[[8, 7, 6, 5, 4, 3, 2, 1], [4, 1, 2, 3, 6, 7, 8, 5], [1, 7, 2, 4, 5, 3, 6, 8]];

pub fn tiny(rng: &mut Rng) -> String {
	let moves = |board: &[u8]| MOVES.map(|m| m.map(|place| board[place - 1]).to_vec()).to_vec();
	let steps = rng.range(1..=16);
	rows(&scrambled(rng, &START, steps, moves), 8)
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "solved",
		purpose: "no move is needed, and the second line is empty",
		make: |_| rows(&START, 8),
	},
	Recipe {
		name: "three_turns",
		purpose: "B does not undo itself, so it may follow itself",
		make: |_| rows(&[2, 3, 4, 1, 8, 5, 6, 7], 8),
	},
	Recipe {
		name: "random",
		purpose: "a random target, with many shortest sequences to choose from",
		make: |rng| rows(&rng.shuffled(START), 8),
	},
	Recipe {
		name: "far",
		purpose: "a target too far for a search that remembers nothing and has no heuristic",
		make: |_| rows(&[4, 3, 1, 2, 5, 6, 7, 8], 8),
	},
	Recipe {
		name: "misleading",
		purpose: "the target on which the kit's own heuristic does worst",
		make: |_| rows(&[6, 1, 8, 3, 2, 7, 4, 5], 8),
	},
];
