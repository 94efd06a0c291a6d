use crate::common::maps::{spell_out, Cell, Map, Rule, UNIT_RULES};
use crate::common::random::Rng;
use crate::common::textbook::breadth_first;
use crate::support::{assert_refuses, check_cell_ranges, on_small_stack, LONG};
use astar_kit::grid_astar::{Grid, Moves, Path};

const MOVES: [Moves; 4] =
	[Moves::Four, Moves::Eight, Moves::EightOneSideFree, Moves::EightBothSidesFree];

fn grid(map: &Map, moves: Moves) -> Grid {
	Grid::new(map.size().0, map.size().1, moves, |r, c| map.entry((r, c)).is_some())
}

fn path(text: &str, moves: Moves, start: Cell, goal: Cell) -> Option<Path> {
	grid(&Map::parse(text), moves).path(start, goal)
}

#[test]
fn agrees_with_dijkstra_and_expands_what_astar_must() {
	let rng = &mut Rng(10);
	for (moves, rule) in (0..250).flat_map(|_| MOVES.into_iter().zip(UNIT_RULES)) {
		let map = Map::any(rng, (14, 14), &[1]);
		let mut grid = grid(&map, moves);
		for _ in 0..4 {
			let (start, goal) = (map.any_cell(rng), map.any_cell(rng));
			let expected = map.distance(start, goal, rule);
			assert_eq!(grid.distance(start, goal).map(u128::from), expected, "{map:?} {rule:?}");
			let path = grid.path(start, goal);
			assert_eq!(
				path.as_ref().map(|p| map.replay(&p.cells(), (start, goal), rule)),
				expected
			);
			let Some(path) = path else { continue };
			assert!(rule != Rule::Four || spell_out(start, &path.letters()) == path.cells());

			let next = |&cell: &Cell| map.steps(cell, rule).iter().map(|step| step.0).collect();
			let f = |(&(r, c), g): (&Cell, &usize)| {
				let (down, across) = (r.abs_diff(goal.0), c.abs_diff(goal.1));
				(g + if rule == Rule::Four { down + across } else { down.max(across) }) as u64
			};
			let g = breadth_first(vec![start], usize::MAX, next);
			let below = |bound: u64| g.iter().filter(|&entry| f(entry) < bound).count();
			assert!((below(path.cost)..below(path.cost + 1)).contains(&path.expanded));
		}
	}
}

#[test]
fn textbook_examples() {
	let wall =
		path("......./.....#./.....#./.....#./.......", Moves::Four, (2, 3), (2, 6)).unwrap();
	assert!(wall.cost == 7 && (7..=20).contains(&wall.expanded));
	let matrix = |text: &str| text.replace('0', ".").replace('1', "#");
	let maze = "0000010000/0111010110/0100000010/0101111010/0000001000/\
                1111101110/0000001000/0111011010/0001000010/0001000000";
	let maze = path(&matrix(maze), Moves::Four, (0, 0), (9, 9)).unwrap();
	assert!((maze.cost, maze.cells().len()) == (18, 19) && (18..=29).contains(&maze.expanded));
	let small = ["0000/1101/0000/0110", "1000/1101/0000/0110", "0000/1101/0000/0111"];
	let cost = |text| path(&matrix(text), Moves::Four, (0, 0), (3, 3)).map(|path| path.cost);
	assert_eq!(small.map(cost), [Some(6), None, None]);
}

#[test]
fn faults_of_other_libraries() {
	let empty = Grid::new(200, 200, Moves::Four, |_, _| true).path((0, 0), (199, 199)).unwrap();
	assert_eq!((empty.cost, empty.expanded), (398, 398));
	assert_eq!(path(".", Moves::Four, (0, 0), (0, 0)).unwrap().cells(), [(0, 0)]);
	assert_eq!(path("..#.", Moves::Four, (0, 0), (0, 3)), None);
	let corner = |text| MOVES.map(|moves| path(text, moves, (0, 0), (1, 1)).map(|path| path.cost));
	assert_eq!(corner(".#/.."), [Some(2), Some(1), Some(1), Some(2)]);
	assert_eq!(corner(".#/#."), [None, Some(1), None, None]);
	let king = path("....../.#..../....../....#./....../......", Moves::Eight, (0, 0), (5, 5));
	assert_eq!(king.unwrap().cost, 6);
}

#[test]
fn filling_a_large_area_loses_no_step_that_was_put_off() {
	// Every cell of a large room has the first f. Its only door leads up or left, away from the goal,
	// into a corridor that goes around the room.
	let (side, rng) = (250, &mut Rng(11));
	let room = 2..side - 2;
	let (start, goal) = ((2, 2), (side - 1, side - 1));
	for _ in 0..40 {
		let along = 2 + rng.up_to(side as u64 - 5) as usize;
		for door in [(1, along), (along, 1)] {
			let is_free = |r: usize, c: usize| {
				let is_corridor = r.min(c) == 0 || r.max(c) == side - 1;
				is_corridor || (r, c) == door || (room.contains(&r) && room.contains(&c))
			};
			let path = Grid::new(side, side, Moves::Four, is_free).path(start, goal).unwrap();
			// The route makes two steps away from the goal, and each adds 2 to the Manhattan distance.
			assert_eq!(path.cost, 2 * (side as u64 - 3) + 4);
			// It expands the room, the door, and the corridor from there to the goal.
			assert_eq!(path.expanded, room.len().pow(2) + 1 + 2 * (side - 1) - along);
		}
	}
}

#[test]
fn the_query_counter_wraps() {
	// Only every 8,191st query enters the lower part, so its marks there outlive a whole lap.
	let map = Map::parse("..#/###/.../.#./...");
	for lap in 8189..8193 {
		let mut grid = grid(&map, Moves::EightBothSidesFree);
		for query in 0..3 * lap + 1 {
			let (start, goal, cost) =
				if query % lap == 0 { ((2, 1), (4, 1), 4) } else { ((0, 0), (0, 1), 1) };
			assert_eq!(grid.path(start, goal).map(|path| path.cells().len()), Some(cost + 1));
		}
	}
}

#[test]
fn extremes() {
	let row = || Grid::new(1, LONG, Moves::Four, |_, _| true).path((0, LONG - 1), (0, 0));
	assert_eq!(on_small_stack(row).unwrap().letters(), "L".repeat(LONG - 1));
	assert_refuses("no letter", || path("../..", Moves::Eight, (1, 1), (0, 0)).unwrap().letters());
	check_cell_ranges(|rows, cols, a, b| {
		Grid::new(rows, cols, Moves::Four, |_, _| true).distance(a, b)
	});
}
