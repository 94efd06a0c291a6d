use crate::parts::maps::{self, open, passable, snake, Cell, Map};
use crate::parts::{lines, spaced, Draw, Recipe};
use astar_kit::seeded_rng::Rng;
use std::ops::RangeInclusive;

pub const TINY_CASES: u64 = 100;
const FULL: Cell = (1000, 1000);
const MAX_COST: i64 = 1_000_000_000;

fn input((rows, cols): Cell, mut cost: impl FnMut(Cell) -> i64) -> String {
	let row = |r: usize| spaced((0..cols).map(|c| cost((r, c))));
	format!("{rows} {cols}\n{}", lines((0..rows).map(row)))
}

fn priced(map: Map, costs: RangeInclusive<i64>, rng: &mut Rng) -> String {
	input(map.size, |cell| if map[cell] == b'#' { -1 } else { rng.range(costs.clone()) })
}

/// The walls become expensive cells.
fn without_walls(map: Map, floor: i64, wall: i64) -> String {
	input(map.size, |cell| if map[cell] == b'#' { wall } else { floor })
}

pub fn tiny(rng: &mut Rng) -> String {
	let (map, most) = (maps::tiny(rng, &[0, 0, 10, 25]), rng.pick(&[1, 2, 9]));
	match rng.below(4) {
		0 => without_walls(passable(rng, map.size, 40), most - 1, 99),
		1 => priced(map, 1..=most, rng),
		_ => priced(map, 0..=most, rng),
	}
}

/// A snake whose walls get cheaper along the way, so that each longer route beats the last.
fn sloping_snake() -> String {
	let map = snake(FULL);
	let to_door = |(r, c): Cell| if r / 2 % 2 == 0 { 1000 - c } else { c + 1 } as i64;
	input(FULL, |cell| if map[cell] == b'#' { to_door(cell) * 1_000_000 } else { 1 })
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "one_cell",
		purpose: "the start is the goal, and is not counted",
		make: |_| input((1, 1), |_| 7),
	},
	Recipe {
		name: "one_wall",
		purpose: "the start is the goal, and is a wall",
		make: |_| input((1, 1), |_| -1),
	},
	Recipe {
		name: "start_on_wall",
		purpose: "the start is a wall",
		make: |rng| priced(Map::drawn("#./.."), 1..=9, rng),
	},
	Recipe {
		name: "goal_on_wall",
		purpose: "the goal is a wall",
		make: |rng| priced(Map::drawn("../.#"), 1..=9, rng),
	},
	Recipe {
		name: "rows_wrap",
		purpose: "the end of one row is no neighbour of the start of the next",
		make: |rng| priced(Map::drawn("..#./.#../#..."), 1..=9, rng),
	},
	Recipe {
		name: "every_direction",
		purpose: "the cheapest route goes up and left too",
		make: |_| without_walls(Map::drawn(".#...../.#.###./...#.../####.##/####..."), 1, 99),
	},
	Recipe {
		name: "free_detour",
		purpose: "a long way of cost 0, where Manhattan distance overestimates",
		make: |_| without_walls(snake((5, 7)), 0, 1),
	},
	Recipe {
		name: "expensive_cells",
		purpose: "costs that add up to more than 32 bits",
		make: |rng| priced(open((4, 5)), MAX_COST - 9..=MAX_COST, rng),
	},
	Recipe {
		name: "free_field",
		purpose: "every cell costs 0: a tie must not count as an improvement",
		make: |rng| priced(open((40, 30)), 0..=0, rng),
	},
	Recipe {
		name: "late_detour",
		purpose: maps::LATE_DETOUR_PURPOSE,
		make: |rng| priced(maps::late_detour(1000), 7..=7, rng),
	},
	Recipe {
		name: "mostly_free",
		purpose: "costs of 0 and 1 among walls",
		make: |rng| priced(passable(rng, (90, 120), 20), 0..=1, rng),
	},
	Recipe {
		name: "equal_costs",
		purpose: "ties everywhere, and the goal walled in",
		make: |rng| priced(open((600, 500)).walled_in(1), 7..=7, rng),
	},
	Recipe {
		name: "two_costs",
		purpose: "the largest map, with two costs that are nearly equal",
		make: |rng| priced(open(FULL), 7..=8, rng),
	},
	Recipe {
		name: "sloping_snake",
		purpose: "each longer route is cheaper, so a queue in place of a heap is quadratic",
		make: |_| sloping_snake(),
	},
	Recipe {
		name: "expensive_snake",
		purpose: "half a million of the most expensive cells: the largest answer",
		make: |rng| priced(snake(FULL), MAX_COST..=MAX_COST, rng),
	},
	Recipe {
		name: "random",
		purpose: "random costs on the largest map",
		make: |rng| priced(passable(rng, FULL, 5), 0..=MAX_COST, rng),
	},
];
