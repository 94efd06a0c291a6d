//! Every board can be solved, as the judge's can.
use crate::parts::boards::slid;
use crate::parts::Recipe;
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 40;

pub fn tiny(rng: &mut Rng) -> String {
	let steps = rng.range(1..=30);
	let board = slid(rng, &[1, 2, 3, 8, 0, 4, 7, 6, 5], steps);
	board.iter().map(|tile| (b'0' + tile) as char).chain(['\n']).collect()
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "solved",
		purpose: "the board is the goal already",
		make: |_| "123804765\n".into(),
	},
	Recipe {
		name: "leading_zero",
		purpose: "the board begins with 0, so it is no ordinary number",
		make: |_| "023184765\n".into(),
	},
	Recipe {
		name: "found_twice",
		purpose: "A* first finds a board by a longer way, and must improve it",
		make: |_| "745231086\n".into(),
	},
	Recipe {
		name: "pushed_twice",
		purpose: "A* improves a board that is already in the heap, and must push it again",
		make: |_| "578402631\n".into(),
	},
	Recipe {
		name: "blank_counted",
		purpose: "a Manhattan sum that counts the blank overestimates",
		make: |_| "738106425\n".into(),
	},
	Recipe {
		name: "farthest",
		purpose: "the farthest board, 30 moves away",
		make: |_| "567408321\n".into(),
	},
];
