//! The cases that every problem of one trip through a maze needs.

/// A problem's own recipes, then the shared ones. `$input` writes a `Map` in its format.
macro_rules! maze_recipes {
	($input:ident, $($own:expr),+ $(,)?) => {{
		use $crate::parts::maps::{late_detour, maze, open, passable, snake, Map};
		&[
			$($own,)+
			Recipe {
				name: "rows_wrap",
				purpose: "the end of one row is no neighbour of the start of the next",
				make: |_| $input(Map::drawn("S.#./.#../#..G")),
			},
			Recipe {
				name: "every_direction",
				purpose: "the only route goes up and left too",
				make: |_| $input(Map::drawn("S#...../.#.###./...#.../####.##/####..G")),
			},
			Recipe {
				name: "open_field",
				purpose: "countless shortest routes: a cell must join the queue only once",
				make: |_| $input(open((40, 30))),
			},
			Recipe {
				name: "lures",
				purpose: "ways that head for the goal and turn out longer",
				make: |rng| $input(passable(rng, (40, 60), 30)),
			},
			Recipe {
				name: "late_detour",
				purpose: $crate::parts::maps::LATE_DETOUR_PURPOSE,
				make: |_| $input(late_detour(1000)),
			},
			Recipe {
				name: "many_lures",
				purpose: "a cell is first found by a longer way, and must be improved",
				make: |rng| $input(passable(rng, (200, 150), 33)),
			},
			Recipe {
				name: "loops",
				purpose: "a maze with many ways round, of which one is shortest",
				make: |rng| $input(maze(rng, (151, 201), 6)),
			},
			Recipe {
				name: "one_row",
				purpose: "the widest map, with one row",
				make: |_| $input(open((1, 1000))),
			},
			Recipe {
				name: "one_column",
				purpose: "the tallest map, with one column",
				make: |_| $input(open((1000, 1))),
			},
			Recipe {
				name: "largest_field",
				purpose: "the largest map, with no wall",
				make: |_| $input(open((1000, 1000)).trip((999, 999), (0, 0))),
			},
			Recipe {
				name: "snake",
				purpose: "a route of half a million moves",
				make: |_| $input(snake((1000, 1000))),
			},
			Recipe {
				name: "largest_maze",
				purpose: "a maze of the largest size, with a few loops",
				make: |rng| $input(maze(rng, (1000, 1000), 1)),
			},
			Recipe {
				name: "random",
				purpose: "scattered walls on the largest map",
				make: |rng| $input(passable(rng, (1000, 1000), 30)),
			},
			Recipe {
				name: "walled_in",
				purpose: "the goal is walled in, so every cell must be ruled out",
				make: |_| $input(open((500, 600)).walled_in(1)),
			},
			Recipe {
				name: "walled_in_maze",
				purpose: "the goal is walled in, in a maze of the largest size",
				make: |rng| $input(maze(rng, (1000, 1000), 1).walled_in(1)),
			},
		]
	}};
}
pub(crate) use maze_recipes;
