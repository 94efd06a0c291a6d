use crate::parts::maps::{self, maze, open, passable, scattered, snake, Cell, Map};
use crate::parts::{Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 100;
const FULL: Cell = (2000, 2000);
const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyz";

fn input(map: Map) -> String {
	format!("{}\n", map.heading()) + &map.marked(*b"SG")
}

pub fn tiny(rng: &mut Rng) -> String {
	let (letters, density) = (rng.pick(&["a", "az", "agsz"]), rng.pick(&[100_000, 300_000]));
	input(maps::tiny(rng, &[0, 25, 45]).sprinkled(rng, letters.as_bytes(), density).any_trip(rng))
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "walk_past",
		purpose: "one may step on a letter without jumping",
		make: |_| input(Map::drawn("SaG#a")),
	},
	Recipe {
		name: "behind_you",
		purpose: "the best jump starts away from the goal, so Manhattan distance overestimates",
		make: |_| input(Map::drawn("z.S........Gz")),
	},
	Recipe {
		name: "three_of_a_kind",
		purpose: "a letter stands three times, and the middle one is needed",
		make: |_| input(Map::drawn("Sa#aG#a")),
	},
	Recipe {
		name: "not_the_ends",
		purpose: "the letters s and g are not S and G",
		make: |_| input(Map::drawn("Sg#s./##G##")),
	},
	Recipe {
		name: "rows_wrap",
		purpose: "the end of one row is no neighbour of the start of the next",
		make: |_| input(Map::drawn("##S/G##")),
	},
	Recipe {
		name: "pushed_twice",
		purpose: "A* improves a cell that is already in the heap, and must push it again",
		make: |_| input(Map::drawn("S..##.#/......./.....#G")),
	},
	Recipe {
		name: "every_letter",
		purpose: "the route needs all 26 letters in turn",
		make: |_| {
			let rooms = LETTERS.iter().map(|&letter| format!("{0}#{0}", letter as char));
			input(Map::drawn(&format!("S{}G", rooms.collect::<String>())))
		},
	},
	Recipe {
		name: "late_detour",
		purpose: maps::LATE_DETOUR_PURPOSE,
		make: |_| input(maps::late_detour(2000)),
	},
	Recipe {
		name: "few_letters",
		purpose: "a maze with a few jumps, of which some help",
		make: |rng| input(maze(rng, (151, 201), 3).sprinkled(rng, LETTERS, 3000)),
	},
	Recipe {
		name: "no_letters",
		purpose: "scattered walls, and no jump at all",
		make: |rng| input(passable(rng, (200, 150), 33)),
	},
	Recipe { name: "snake", purpose: "a route of two million steps", make: |_| input(snake(FULL)) },
	Recipe {
		name: "random",
		purpose: "scattered walls and rare letters on the largest map",
		make: |rng| input(scattered(rng, FULL, 25).sprinkled(rng, LETTERS, 10)),
	},
	Recipe {
		name: "one_letter",
		purpose: "every cell holds one letter: listing its cells more than once is quadratic",
		make: |rng| input(open(FULL).sprinkled(rng, b"a", 1_000_000).walled_in(1)),
	},
	Recipe {
		name: "all_letters",
		purpose: "every cell holds some letter, and the goal is walled in",
		make: |rng| input(open(FULL).sprinkled(rng, LETTERS, 1_000_000).walled_in(1)),
	},
];
