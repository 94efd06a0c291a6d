use crate::parts::maps::{self, maze, open, passable, snake, Cell, Map};
use crate::parts::{Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 100;
const FULL: Cell = (500, 500);

fn input(map: Map, turn: u64) -> String {
	format!("{} {turn}\n", map.heading()) + &map.marked(*b"SG")
}

pub fn tiny(rng: &mut Rng) -> String {
	input(maps::tiny(rng, &[0, 15, 25, 35]).any_trip(rng), rng.pick(&[0, 1, 2, 10]))
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "any_heading",
		purpose: "you may start facing any side",
		make: |_| input(Map::drawn("G.S"), 5),
	},
	Recipe {
		name: "two_arrivals",
		purpose: "best routes reach G facing different ways, and both count",
		make: |_| input(Map::drawn("S../.#./..G"), 5),
	},
	Recipe {
		name: "free_turns",
		purpose: "turns cost 0, so a route can spin on the spot",
		make: |_| input(open((3, 4)), 0),
	},
	Recipe {
		name: "rows_wrap",
		purpose: "the end of one row is no neighbour of the start of the next",
		make: |_| input(Map::drawn("##S/G##"), 1),
	},
	Recipe {
		name: "long_way",
		purpose: "more steps with fewer turns are cheaper",
		make: |_| input(Map::drawn("S..../.###./..##./#..#./##.G."), 9),
	},
	Recipe {
		name: "found_twice",
		purpose: "A* first finds a state by a longer way, and must improve it",
		make: |_| input(Map::drawn("S.../..##/...#/#.../...G"), 3),
	},
	Recipe {
		name: "pushed_twice",
		purpose: "A* improves a state that is already in the heap, and must push it again",
		make: |_| input(Map::drawn("S.../..../..../..#./..../..../..#G"), 1),
	},
	Recipe {
		name: "lures",
		purpose: "the cheapest way into a cell may face the wrong way",
		make: |rng| input(passable(rng, (40, 60), 20), 7),
	},
	Recipe {
		name: "late_detour",
		purpose: maps::LATE_DETOUR_PURPOSE,
		make: |_| input(maps::late_detour(500), 0),
	},
	Recipe {
		name: "loops",
		purpose: "a maze with many ways round",
		make: |rng| input(maze(rng, (101, 141), 15), 1000),
	},
	Recipe {
		name: "every_cell",
		purpose: "free turns on an open map: every cell is on one of countless best routes",
		make: |_| input(open(FULL), 0),
	},
	Recipe {
		name: "snake",
		purpose: "a route through half of the cells",
		make: |_| input(snake(FULL), 1),
	},
	Recipe {
		name: "expensive_turns",
		purpose: "a winding maze whose turns add up to more than 32 bits",
		make: |rng| input(maze(rng, FULL, 0), 1_000_000),
	},
	Recipe {
		name: "random",
		purpose: "scattered walls on the largest map",
		make: |rng| input(passable(rng, FULL, 20), 1000),
	},
	Recipe {
		name: "walled_in",
		purpose: "the goal is walled in, so every state must be ruled out",
		make: |_| input(open(FULL).walled_in(1), 3),
	},
];
