//! The cases have few tall stacks, so that IDA* passes even if it counts the gaps again at each step.
use crate::parts::boards::counted;
use crate::parts::{spaced, Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 40;

fn line(stack: Vec<u8>) -> String {
	format!("{} {}\n", stack.len(), spaced(stack))
}

fn random(rng: &mut Rng, count: usize, n: u8) -> String {
	counted((0..count).map(|_| line(rng.shuffled(1..=n))))
}

pub fn tiny(rng: &mut Rng) -> String {
	let (count, n) = (rng.range(1..=3), rng.range(2..=7));
	random(rng, count, n)
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "sorted",
		purpose: "the stacks are in order already, and one has a single pancake",
		make: |_| counted([1, 2, 5].map(|n| line((1..=n).collect()))),
	},
	Recipe {
		name: "upside_down",
		purpose: "the only gap is between the bottom pancake and the plate",
		make: |_| counted([2, 6, 40].map(|n| line((1..=n).rev().collect()))),
	},
	Recipe {
		name: "wasted_flips",
		purpose: "some flips on the best way remove no gap",
		make: |_| counted([line(vec![1, 3, 2]), line(vec![2, 1, 4, 3, 6, 5, 8, 7])]),
	},
	Recipe {
		name: "many_stacks",
		purpose: "the most stacks, among which a search that is not exact goes wrong",
		make: |rng| random(rng, 1000, 10),
	},
	Recipe {
		name: "twenty",
		purpose: "stacks of 20, which only a heuristic solves in time",
		make: |rng| random(rng, 100, 20),
	},
	Recipe { name: "thirty", purpose: "stacks of 30", make: |rng| random(rng, 10, 30) },
	Recipe { name: "tallest", purpose: "the tallest stacks", make: |rng| random(rng, 3, 40) },
];
