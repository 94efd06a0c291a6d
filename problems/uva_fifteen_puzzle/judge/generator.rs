//! A board that can be solved needs at most 45 moves, as the judge's do. The cases are few, as the
//! kit's solution builds its tables for each.
use crate::parts::boards::{counted, in_order, rows, slid, unsolvable_twin};
use crate::parts::{Draw, Recipe};
use astar_kit::seeded_rng::Rng;
use std::ops::RangeInclusive;

pub const TINY_CASES: u64 = 3;

/// About a quarter of the boards cannot be solved.
fn input(rng: &mut Rng, count: usize, steps: RangeInclusive<usize>) -> String {
	counted((0..count).map(|_| {
		let steps = rng.range(steps.clone());
		let board = slid(rng, &in_order(16), steps);
		rows(&if rng.chance(25) { unsolvable_twin(&board) } else { board }, 4)
	}))
}

pub fn tiny(rng: &mut Rng) -> String {
	input(rng, 3, 0..=12)
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "shallow",
		purpose: "solved boards, and the blank in every row, on which the parity depends",
		make: |rng| input(rng, 100, 0..=20),
	},
	Recipe {
		name: "deep",
		purpose: "boards of up to 45 moves, too deep for a weak heuristic",
		make: |rng| input(rng, 10, 42..=45),
	},
];
