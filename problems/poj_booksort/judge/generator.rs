use crate::parts::boards::counted;
use crate::parts::{spaced, Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 40;

fn shelf(books: Vec<u8>) -> String {
	format!("{}\n{}\n", books.len(), spaced(books))
}

/// Fifteen books, at most `moves` from being in order.
fn disturbed(rng: &mut Rng, moves: usize) -> String {
	let mut books: Vec<u8> = (1..=15).collect();
	for _ in 0..moves {
		let mut cuts = rng.shuffled(0..=15);
		cuts[..3].sort_unstable();
		books[cuts[0]..cuts[2]].rotate_left(cuts[1] - cuts[0]);
	}
	shelf(books)
}

pub fn tiny(rng: &mut Rng) -> String {
	counted((0..rng.range(1..=3)).map(|_| {
		let n = rng.range(1..=7);
		shelf(rng.shuffled(1..=n))
	}))
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "sorted",
		purpose: "the books are in order already",
		make: |_| counted([shelf(vec![1]), shelf(vec![1, 2, 3])]),
	},
	Recipe {
		name: "reversed",
		purpose: "shelves back to front: seven books take 4 moves, and eight take 5",
		make: |_| counted((2..=9).map(|n| shelf((1..=n).rev().collect()))),
	},
	Recipe {
		name: "three_moves",
		purpose: "each move may have to fix three pairs at once",
		make: |rng| counted((0..20).map(|_| disturbed(rng, 3))),
	},
	Recipe {
		name: "four_moves",
		purpose: "full shelves that need 4 moves, the most that count",
		make: |rng| counted((0..20).map(|_| disturbed(rng, 4))),
	},
	Recipe {
		name: "five_moves",
		purpose: "full shelves just out of reach, which only a heuristic rules out in time",
		make: |rng| counted((0..10).map(|_| disturbed(rng, 5))),
	},
	Recipe {
		name: "random",
		purpose: "full shelves in random order",
		make: |rng| counted((0..20).map(|_| shelf(rng.shuffled(1..=15)))),
	},
];
