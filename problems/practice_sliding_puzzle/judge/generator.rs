//! The last cases need pattern databases. IDA* on the Manhattan sum passes the others.
use crate::parts::boards::{blank_moves, gaps, in_order, rows, scrambled, unsolvable_twin};
use crate::parts::maps::Cell;
use crate::parts::{Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 40;

fn input((height, width): Cell, boards: &[Vec<u8>]) -> String {
	let text: String = boards.iter().map(|board| rows(board, width)).collect();
	format!("{height} {width} {}\n{text}", boards.len())
}

/// Each board is at most `steps` slides from the goal. One in ten is then made unsolvable.
fn slid(rng: &mut Rng, size: Cell, count: usize, steps: usize) -> String {
	let is_slide = |a: usize, b: usize| matches!(gaps(size.1, a, b), (0, 1) | (1, 0));
	let goal = in_order((size.0 * size.1) as u8);
	let mut boards = Vec::new();
	for _ in 0..count {
		let steps = steps - rng.below(2);
		let board = scrambled(rng, &goal, steps, |board| blank_moves(board, 0, is_slide));
		boards.push(if rng.chance(10) { unsolvable_twin(&board) } else { board });
	}
	input(size, &boards)
}

/// About half of these boards can be solved.
fn shuffled(rng: &mut Rng, size: Cell, count: usize) -> String {
	let boards: Vec<_> = (0..count).map(|_| rng.shuffled(0..(size.0 * size.1) as u8)).collect();
	input(size, &boards)
}

pub fn tiny(rng: &mut Rng) -> String {
	let size = rng.pick(&[(2, 2), (2, 3), (3, 2), (2, 4), (4, 2)]);
	shuffled(rng, size, 3)
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "solved",
		purpose: "the board is the goal already",
		make: |_| input((2, 2), &[in_order(4)]),
	},
	Recipe {
		name: "even_width",
		purpose: "with an even number of columns, the parity depends on the blank's row",
		make: |_| input((3, 2), &[vec![1, 2, 3, 0, 5, 4]]),
	},
	Recipe {
		name: "odd_width",
		purpose: "with an odd number of columns, the parity does not depend on the blank's row",
		make: |_| input((2, 3), &[vec![1, 2, 0, 4, 5, 3]]),
	},
	Recipe {
		name: "unsolvable",
		purpose: "no search can rule out every board of this size, so the parity must do it",
		make: |_| input((3, 5), &[unsolvable_twin(&in_order(15))]),
	},
	Recipe {
		name: "tallest",
		purpose: "the tallest boards, not far from the goal",
		make: |rng| slid(rng, (6, 2), 20, 30),
	},
	Recipe {
		name: "largest",
		purpose: "the largest boards, too deep for a breadth-first search",
		make: |rng| slid(rng, (5, 3), 20, 36),
	},
	Recipe {
		name: "most_boards",
		purpose: "the most boards, among which a search that is not exact goes wrong",
		make: |rng| shuffled(rng, (3, 3), 2000),
	},
	Recipe {
		name: "three_by_four",
		purpose: "boards of twelve cells in random order",
		make: |rng| shuffled(rng, (3, 4), 100),
	},
	Recipe {
		name: "two_rows",
		purpose: "tiles block each other in two rows, so the Manhattan sum is far too small",
		make: |rng| shuffled(rng, (2, 6), 100),
	},
];
