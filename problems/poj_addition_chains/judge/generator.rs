//! The judge's n is at most 100.
use crate::parts::{lines, Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 20;

fn input(targets: impl IntoIterator<Item = usize>) -> String {
	lines(targets.into_iter().chain([0]))
}

pub fn tiny(rng: &mut Rng) -> String {
	input((0..rng.range(1..=3)).map(|_| rng.range(1..=32)))
}

pub const RECIPES: &[Recipe] = &[
	Recipe { name: "one", purpose: "the chain for 1 is just 1", make: |_| input([1]) },
	Recipe {
		name: "not_binary",
		purpose: "doubling and adding 1 is not shortest for 15",
		make: |_| input([15]),
	},
	Recipe {
		name: "not_factors",
		purpose: "neither is working through the factors, for 33",
		make: |_| input([33]),
	},
	Recipe {
		name: "not_a_tree",
		purpose: "a shortest chain for 77 need not start with the first one found for its parts",
		make: |_| input([43, 77]),
	},
	Recipe {
		name: "every_n",
		purpose: "every n that the judge can ask for",
		make: |rng| input(rng.shuffled(1..=100)),
	},
];
