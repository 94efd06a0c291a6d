use crate::parts::maps::{self, maze, open, scattered, snake, Cell, Map};
use crate::parts::{Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 100;
/// The largest map, less a fence.
const INSIDE: Cell = (998, 998);

fn input(mut map: Map) -> String {
	let start = map.start;
	map[start] = b'A';
	format!("{}\n{}", map.heading(), map.row_lines())
}

/// Puts a wall round the map, with one door below the goal's column.
fn fenced(inside: Map) -> Map {
	let mut map = Map::walls_where((inside.size.0 + 2, inside.size.1 + 2), |_, _| true);
	for (r, c) in inside.all_cells() {
		map[(r + 1, c + 1)] = inside[(r, c)];
	}
	map.trip((inside.start.0 + 1, inside.start.1 + 1), (inside.size.0 + 1, inside.goal.1 + 1))
}

fn from_the_middle(map: Map) -> Map {
	let (middle, goal) = ((map.size.0 / 2, map.size.1 / 2), map.goal);
	map.trip(middle, goal)
}

pub fn tiny(rng: &mut Rng) -> String {
	let (size, walls) = ((rng.range(4..=8), rng.range(4..=8)), rng.pick(&[15, 30]));
	let map = match rng.below(5) {
		0 => maps::tiny(rng, &[0, 30]).any_trip(rng),
		1 => fenced(scattered(rng, (3, 4), 15).any_trip(rng)),
		_ => from_the_middle(scattered(rng, size, walls)),
	};
	let density = rng.pick(&[40_000, 100_000, 200_000]);
	input(map.sprinkled(rng, b"M", density))
}

/// The last rows are full of monsters, who guard the door.
fn horde() -> Map {
	let mut map = open(INSIDE);
	map.cells[INSIDE.1 * 500..].fill(b'M');
	fenced(map)
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "one_cell",
		purpose: "you start on the border, and need no move",
		make: |_| input(Map::drawn("S")),
	},
	Recipe {
		name: "border_start",
		purpose: "you start on the border, beside a monster",
		make: |_| input(Map::drawn("MSM/...")),
	},
	Recipe {
		name: "tie",
		purpose: "a monster reaches the only exit just when you do",
		make: |_| input(Map::drawn("#####/#S.M#/##.##")),
	},
	Recipe {
		name: "no_monsters",
		purpose: "there is no monster at all",
		make: |_| input(fenced(open((2, 2)))),
	},
	Recipe {
		name: "caged_monster",
		purpose: "the monster is near, but can reach none of your cells",
		make: |_| input(Map::drawn("#####/#S#M#/#.###/#....")),
	},
	Recipe {
		name: "second_monster",
		purpose: "the monster that catches you is not the first on the map",
		make: |_| input(Map::drawn("M####/##S../###M#")),
	},
	Recipe {
		name: "far_exit",
		purpose: "the nearest exit is guarded, and a far one is not",
		make: |_| input(Map::drawn("M.#####/#.S..../#######")),
	},
	Recipe {
		name: "found_twice",
		purpose: "only a shortest way is safe, and A* first finds one of its cells by a longer way",
		make: |_| {
			let upper = "......##./..#.....#/......S../.#..#..../...#.#.#.";
			let lower = "..#....../M#....#../...#.#.../.#.....G#";
			input(fenced(Map::drawn(&format!("{upper}/{lower}"))))
		},
	},
	Recipe {
		name: "open_field",
		purpose: "countless ways out: a cell must join the queue only once",
		make: |_| input(fenced(open((40, 30)))),
	},
	Recipe {
		name: "chase",
		purpose: "a maze with loops, and a monster on your heels",
		make: |rng| {
			let mut map = maze(rng, (99, 149), 5).trip((2, 2), (98, 148));
			map[(0, 0)] = b'M';
			input(fenced(map))
		},
	},
	Recipe {
		name: "few_monsters",
		purpose: "scattered walls and a few monsters",
		make: |rng| {
			input(from_the_middle(scattered(rng, (200, 150), 20)).sprinkled(rng, b"M", 150))
		},
	},
	Recipe {
		name: "snake",
		purpose: "a route of half a million moves, one step ahead of a monster",
		make: |_| {
			let mut map = snake(INSIDE).trip((0, 1), (997, 997));
			map[(0, 0)] = b'M';
			input(fenced(map))
		},
	},
	Recipe {
		name: "largest_field",
		purpose: "the largest map, with one far door",
		make: |_| input(fenced(open(INSIDE))),
	},
	Recipe {
		name: "horde",
		purpose: "half a million monsters: a search for each is far too slow",
		make: |_| input(horde()),
	},
	Recipe {
		name: "random",
		purpose: "scattered walls and a few monsters on the largest map",
		make: |rng| {
			input(from_the_middle(scattered(rng, (1000, 1000), 20)).sprinkled(rng, b"M", 4))
		},
	},
];
