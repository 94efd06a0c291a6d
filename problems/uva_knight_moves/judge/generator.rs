use crate::parts::{lines, Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 30;

/// A pair is one square's number times 64, plus the other's.
fn input(pairs: impl Iterator<Item = usize>) -> String {
	let name = |square: usize| format!("{}{}", (b'a' + square as u8 / 8) as char, square % 8 + 1);
	lines(pairs.map(|pair| format!("{} {}", name(pair / 64), name(pair % 64))))
}

pub fn tiny(rng: &mut Rng) -> String {
	input((0..rng.range(1..=3)).map(|_| rng.below(64 * 64)))
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "same_square",
		purpose: "no move is needed, and the word stays plural",
		make: |_| "d4 d4\n".into(),
	},
	Recipe {
		name: "one_move",
		purpose: "one move is needed, and the word stays plural",
		make: |_| "b1 c3\n".into(),
	},
	Recipe {
		name: "corner",
		purpose: "a diagonal step out of a corner takes four moves, not two",
		make: |_| "a1 b2\ng7 h8\n".into(),
	},
	Recipe {
		name: "every_pair",
		purpose: "every pair of squares",
		make: |rng| input(rng.shuffled(0..64 * 64).into_iter()),
	},
	Recipe {
		name: "far_corners",
		purpose: "the most lines, each with the longest trip",
		make: |_| "a1 h8\nh1 a8\n".repeat(5000),
	},
];
