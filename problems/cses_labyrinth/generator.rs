use crate::parts::maps::{self, maze, open, passable, snake, Cell, Map};
use crate::parts::Recipe;
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 100;
const FULL: Cell = (1000, 1000);

fn input(map: Map) -> String {
	format!("{}\n", map.heading()) + &map.marked(*b"AB")
}

pub fn tiny(rng: &mut Rng) -> String {
	input(maps::tiny(rng, &[0, 15, 25, 35]).any_trip(rng))
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "neighbours",
		purpose: "B is next to A, on the edge of the map",
		make: |_| input(Map::drawn("GS")),
	},
	Recipe {
		name: "rows_wrap",
		purpose: "the end of one row is no neighbour of the start of the next",
		make: |_| input(Map::drawn("S.#./.#../#..G")),
	},
	Recipe {
		name: "every_direction",
		purpose: "the only route goes up and left too",
		make: |_| input(Map::drawn("S#...../.#.###./...#.../####.##/####..G")),
	},
	Recipe {
		name: "open_field",
		purpose: "countless shortest routes: a cell must join the queue only once",
		make: |_| input(open((40, 30))),
	},
	Recipe {
		name: "lures",
		purpose: "ways that head for the goal and turn out longer",
		make: |rng| input(passable(rng, (40, 60), 30)),
	},
	Recipe {
		name: "many_lures",
		purpose: "a cell is first found by a longer way, and must be improved",
		make: |rng| input(passable(rng, (200, 150), 33)),
	},
	Recipe {
		name: "loops",
		purpose: "a maze with many ways round, of which one is shortest",
		make: |rng| input(maze(rng, (151, 201), 6)),
	},
	Recipe {
		name: "one_row",
		purpose: "the widest map, with one row",
		make: |_| input(open((1, 1000))),
	},
	Recipe {
		name: "one_column",
		purpose: "the tallest map, with one column",
		make: |_| input(open((1000, 1))),
	},
	Recipe {
		name: "largest_field",
		purpose: "the largest map, with no wall, crossed up and to the left",
		make: |_| input(open(FULL).trip((999, 999), (0, 0))),
	},
	Recipe {
		name: "snake",
		purpose: "a route of half a million moves",
		make: |_| input(snake(FULL)),
	},
	Recipe {
		name: "largest_maze",
		purpose: "a maze of the largest size, with a few loops",
		make: |rng| input(maze(rng, FULL, 1)),
	},
	Recipe {
		name: "random",
		purpose: "scattered walls on the largest map",
		make: |rng| input(passable(rng, FULL, 30)),
	},
	Recipe {
		name: "walled_in",
		purpose: "the goal is walled in, so every cell must be ruled out",
		make: |_| input(open((500, 600)).walled_in(1)),
	},
	Recipe {
		name: "walled_in_maze",
		purpose: "the same, in a maze of the largest size",
		make: |rng| input(maze(rng, FULL, 1).walled_in(1)),
	},
];
