use crate::parts::maps::{self, Map};
use crate::parts::mazes::maze_recipes;
use crate::parts::Recipe;
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 100;

fn input(map: Map) -> String {
	format!("{}\n", map.heading()) + &map.marked(*b"AB")
}

pub fn tiny(rng: &mut Rng) -> String {
	input(maps::tiny(rng, &[0, 15, 25, 35]).any_trip(rng))
}

pub const RECIPES: &[Recipe] = maze_recipes!(
	input,
	Recipe {
		name: "neighbours",
		purpose: "B is next to A, on the edge of the map",
		make: |_| input(Map::drawn("GS")),
	},
);
