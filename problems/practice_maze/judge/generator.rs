use crate::parts::maps::{self, passable, Map};
use crate::parts::mazes::maze_recipes;
use crate::parts::{lines, spaced, Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 100;

fn input(map: Map) -> String {
	let row = |row: &[u8]| spaced(row.iter().map(|&cell| u8::from(cell == b'#')));
	format!("{}\n{}", map.heading(), lines(map.cells.chunks(map.size.1).map(row)))
}

pub fn tiny(rng: &mut Rng) -> String {
	let map = maps::tiny(rng, &[10, 20, 30]);
	input(if rng.chance(50) { passable(rng, map.size, 30) } else { map })
}

pub const RECIPES: &[Recipe] = maze_recipes!(
	input,
	Recipe { name: "one_cell", purpose: "the start is the goal", make: |_| input(Map::drawn(".")) },
	Recipe {
		name: "one_wall",
		purpose: "the start is the goal, and is a wall",
		make: |_| input(Map::drawn("#")),
	},
	Recipe {
		name: "start_on_wall",
		purpose: "the start is a wall",
		make: |_| input(Map::drawn("#./..")),
	},
	Recipe {
		name: "goal_on_wall",
		purpose: "the goal is a wall",
		make: |_| input(Map::drawn("../.#")),
	},
);
