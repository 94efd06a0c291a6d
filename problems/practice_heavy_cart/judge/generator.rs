//! The largest maps have short legs or one length of leg, so that a search with a hash map passes.
use crate::parts::maps::Cell;
use crate::parts::{lines, Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 100;

/// (shortest, longest).
type Legs = (usize, usize);

fn input(
	(rows, cols): Cell,
	(shortest, longest): Legs,
	mut cost: impl FnMut(Cell) -> u8,
) -> String {
	let row = |r| (0..cols).map(|c| (b'0' + cost((r, c))) as char).collect::<String>();
	format!("{rows} {cols} {shortest} {longest}\n{}", lines((0..rows).map(row)))
}

fn random(rng: &mut Rng, size: Cell, legs: Legs) -> String {
	input(size, legs, |_| rng.range(1..=9))
}

/// Two cheap roads run beside the diagonal. One has a toll of 1 near the start, and the other has a
/// toll of 2 near the goal.
fn two_roads() -> String {
	const SIDE: usize = 300;
	input((SIDE, SIDE), (1, 10), |(r, c)| {
		let (from_start, to_goal) = (r + c, 2 * (SIDE - 1) - r - c);
		if !(4..=6).contains(&r.abs_diff(c)) && from_start.min(to_goal) > 12 {
			9
		} else if r > c && from_start == 20 {
			2
		} else if r < c && to_goal == 20 {
			3
		} else {
			1
		}
	})
}

pub fn tiny(rng: &mut Rng) -> String {
	let size = (rng.range(2..=7), rng.range(2..=7));
	let shortest = rng.pick(&[1, 1, 2, 3]);
	let legs = (shortest, shortest + rng.below(3));
	if rng.chance(50) {
		random(rng, size, legs)
	} else {
		input(size, legs, |_| rng.pick(&[1, 9]))
	}
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "one_cell",
		purpose: "the start is the goal, so the cart needs no leg",
		make: |_| "1 1 4 10\n7\n".into(),
	},
	Recipe {
		name: "must_turn",
		purpose: "one row leaves no room to turn, and one leg is too short",
		make: |_| "1 5 1 3\n11111\n".into(),
	},
	Recipe {
		name: "first_leg_down",
		purpose: "the first leg may run along a column",
		make: |_| "3 1 1 2\n5\n1\n2\n".into(),
	},
	Recipe {
		name: "short_last_leg",
		purpose: "the last leg must be long enough too",
		make: |_| "2 4 2 3\n1111\n1111\n".into(),
	},
	Recipe {
		name: "every_direction",
		purpose: "the only drives to the goal go up and left too",
		make: |_| input((6, 6), (3, 4), |_| 1),
	},
	Recipe {
		name: "long_legs",
		purpose: "the cheapest way into a cell may leave the cart facing the wrong way",
		make: |rng| random(rng, (40, 60), (4, 10)),
	},
	Recipe {
		name: "equal_cells",
		purpose: "countless drives tie: a state is pushed only when it is improved",
		make: |_| input((60, 50), (1, 3), |_| 5),
	},
	Recipe {
		name: "two_roads",
		purpose: "the cheaper road has its toll at the start, so h must not be even 1% too large",
		make: |_| two_roads(),
	},
	Recipe {
		name: "widest",
		purpose: "the widest map, with legs of every length",
		make: |rng| random(rng, (100, 1000), (1, 10)),
	},
	Recipe {
		name: "short_legs",
		purpose: "a large map, where the cart must turn often",
		make: |rng| random(rng, (600, 500), (1, 3)),
	},
	Recipe {
		name: "out_of_reach",
		purpose: "the largest map, where no leg of 10 cells ends at the goal",
		make: |rng| random(rng, (1000, 1000), (10, 10)),
	},
	Recipe {
		name: "largest",
		purpose: "the largest map, with legs of exactly 3 cells",
		make: |rng| random(rng, (1000, 1000), (3, 3)),
	},
];
