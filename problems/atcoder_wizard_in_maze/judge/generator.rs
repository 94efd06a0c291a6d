use crate::parts::maps::{self, maze, open, scattered, snake, Cell, Map};
use crate::parts::Recipe;
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 100;
const FULL: Cell = (1000, 1000);

fn input(map: Map) -> String {
	let (start, goal) = (map.start, map.goal);
	let ends = format!("{} {}\n{} {}", start.0 + 1, start.1 + 1, goal.0 + 1, goal.1 + 1);
	format!("{}\n{ends}\n{}", map.heading(), map.trip(start, goal).row_lines())
}

pub fn tiny(rng: &mut Rng) -> String {
	input(maps::tiny(rng, &[35, 55, 65, 75]).any_trip(rng))
}

/// One corridor winds through every fourth row. A closed room lies between each two of its rows.
fn closed_rooms() -> Map {
	let last_column = FULL.1 - 1;
	Map::walls_where(FULL, |r, c| {
		let bend = if r / 4 % 2 == 0 { last_column } else { 0 };
		let is_corridor = r % 4 == 0 || c == bend;
		let is_room = r % 4 == 2 && (2..=last_column - 2).contains(&c);
		!is_corridor && !is_room
	})
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "far_corner",
		purpose: "a warp reaches the corners of its square",
		make: |_| input(Map::drawn("##G/###/S##")),
	},
	Recipe {
		name: "thick_wall",
		purpose: "no warp crosses two walls",
		make: |_| input(Map::drawn("S##G")),
	},
	Recipe {
		name: "diagonal",
		purpose: "a diagonal step is a warp, not a walk",
		make: |_| input(Map::drawn("S#/#G")),
	},
	Recipe {
		name: "rows_wrap",
		purpose: "the end of one row is not near the start of the next",
		make: |_| input(Map::drawn("#####S/G#####")),
	},
	Recipe {
		name: "walk_round",
		purpose: "a cell first found by a warp is later reached on foot",
		make: |_| input(Map::drawn("S#G/.#./.#./...")),
	},
	Recipe {
		name: "long_walk",
		purpose: "walking away from the goal saves every warp",
		make: |_| input(snake((21, 15))),
	},
	Recipe {
		name: "islands",
		purpose: "patches of floor, where the order of walks and warps matters",
		make: |rng| input(scattered(rng, (90, 120), 50)),
	},
	Recipe {
		name: "stepping_stones",
		purpose: "the most warps: no two floor cells touch",
		make: |_| input(Map::walls_where((999, 999), |r, c| r % 2 + c % 2 > 0)),
	},
	Recipe {
		name: "sparse",
		purpose: "the largest map, with little floor",
		make: |rng| input(scattered(rng, FULL, 70)),
	},
	Recipe {
		name: "largest_maze",
		purpose: "a maze of the largest size, which needs no warp",
		make: |rng| input(maze(rng, FULL, 0)),
	},
	Recipe {
		name: "snake",
		purpose: "each longer route has fewer warps, so one plain queue is far too slow",
		make: |_| input(snake(FULL)),
	},
	Recipe {
		name: "closed_rooms",
		purpose: "many cells wait during one long walk, so a step must not look at them all",
		make: |_| input(closed_rooms()),
	},
	Recipe {
		name: "random",
		purpose: "the largest map, half of it walls",
		make: |rng| input(scattered(rng, FULL, 48)),
	},
	Recipe {
		name: "walled_in",
		purpose: "the goal is out of reach, so every cell must be ruled out",
		make: |_| input(open(FULL).walled_in(2)),
	},
];
