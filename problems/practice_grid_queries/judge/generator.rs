//! The large maps have few queries, so that a BFS or a Dijkstra for each one passes.
use crate::parts::maps::{self, maze, open, scattered, snake, Cell, Map};
use crate::parts::{lines, Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 100;
const FULL: Cell = (1024, 1024);

/// The first query is the map's own trip.
fn input(map: Map, moves: &str, count: usize, rng: &mut Rng) -> String {
	let others = (1..count).map(|_| (map.any_cell(rng), map.any_cell(rng)));
	let trips = [(map.start, map.goal)].into_iter().chain(others);
	let queries = lines(trips.map(|(a, b)| format!("{} {} {} {}", a.0, a.1, b.0, b.1)));
	format!("{} {moves}\n{}{count}\n{queries}", map.heading(), map.row_lines())
}

pub fn tiny(rng: &mut Rng) -> String {
	input(maps::tiny(rng, &[0, 15, 25, 35]), rng.pick(&["4", "8", "octile"]), 5, rng)
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "one_wall",
		purpose: "the start is the goal, and is a wall",
		make: |rng| input(Map::drawn("#"), "4", 1, rng),
	},
	Recipe {
		name: "between_walls",
		purpose: "a king may pass between two walls",
		make: |rng| input(Map::drawn(".#/#."), "8", 1, rng),
	},
	Recipe {
		name: "cut_corner",
		purpose: "an octile diagonal needs both side cells free",
		make: |rng| input(Map::drawn(".#/.."), "octile", 1, rng),
	},
	Recipe {
		name: "late_detour",
		purpose: maps::LATE_DETOUR_PURPOSE,
		make: |rng| input(maps::late_detour(1000), "4", 1, rng),
	},
	Recipe {
		name: "lures_4",
		purpose: "many four-way trips among scattered walls",
		make: |rng| input(scattered(rng, (40, 60), 25), "4", 500, rng),
	},
	Recipe {
		name: "lures_8",
		purpose: "many king's trips, where Manhattan distance overestimates",
		make: |rng| input(scattered(rng, (60, 40), 35), "8", 500, rng),
	},
	Recipe {
		name: "lures_octile",
		purpose: "many octile trips: fewer steps need not be shorter",
		make: |rng| input(scattered(rng, (50, 70), 15), "octile", 500, rng),
	},
	Recipe {
		name: "long_diagonal",
		purpose: "a thousand diagonals, which show any rounding of their cost",
		make: |rng| input(open(FULL), "octile", 1, rng),
	},
	Recipe {
		name: "snake",
		purpose: "a route of half a million steps",
		make: |rng| input(snake(FULL), "4", 8, rng),
	},
	Recipe {
		name: "largest_maze",
		purpose: "a king's trips through a maze of the largest size",
		make: |rng| input(maze(rng, FULL, 2), "8", 8, rng),
	},
	Recipe {
		name: "walled_in",
		purpose: "the goal is walled in, so every cell must be ruled out",
		make: |rng| input(scattered(rng, FULL, 10).walled_in(1), "octile", 2, rng),
	},
];
