use crate::common::maps::{spell_out, Map, Rule, UNIT_RULES};
use crate::common::random::Rng;
use crate::support::*;
use astar_kit::weighted_grid::WeightedGrid;
use astar_kit::weighted_grid::WeightedMoves::{self, *};

const MOVES: [WeightedMoves; 4] = [Four, Eight, EightOneSideFree, EightBothSidesFree];

fn grid(map: &Map, moves: WeightedMoves) -> WeightedGrid {
	WeightedGrid::new(map.size().0, map.size().1, moves, |r, c| map.entry((r, c)))
}

#[test]
fn agrees_with_dijkstra() {
	let rng = &mut Rng(11);
	let costs: [&[u64]; 5] = [&[0], &[0, 1, 9], &[5, 6, 7], &[3, 1 << 40], &[MAX / 9, MAX / 4]];
	for (moves, rule) in (0..300).flat_map(|_| MOVES.into_iter().zip(UNIT_RULES)) {
		let costs = rng.pick(&costs);
		let map = Map::any(rng, (10, 10), costs);
		let mut grid = grid(&map, moves);
		for _ in 0..4 {
			let ends = (map.any_cell(rng), map.any_cell(rng));
			let expected = map.distance(ends.0, ends.1, rule);
			let Some(path) = unless_too_large(expected, || grid.path(ends.0, ends.1)) else {
				continue;
			};
			assert_eq!(grid.distance(ends.0, ends.1).map(u128::from), expected, "{map:?} {rule:?}");
			if let Some(path) = path {
				assert_eq!(Some(map.replay(&path.cells(), ends, rule)), expected);
				assert!(rule != Rule::Four || spell_out(ends.0, &path.letters()) == path.cells());
				assert!(path.expanded < map.size().0 * map.size().1);
			}
		}
	}
}

/// Large and even enough that the heap is swept of outdated entries.
#[test]
fn a_long_way_round_on_near_equal_costs() {
	let rng = &mut Rng(12);
	let mut cell = |r, c| match (r + c, rng.below(50)) {
		(395, _) if r < 199 => '#',
		(_, 0) => '8',
		_ => '7',
	};
	let rows: Vec<String> = (0..200).map(|r| (0..200).map(|c| cell(r, c)).collect()).collect();
	let map = Map::parse(&rows.join("/"));
	for ends in [((0, 0), (199, 199)), ((0, 0), (197, 199)), ((0, 199), (197, 199))] {
		let path = grid(&map, Four).path(ends.0, ends.1);
		let cost = path.map(|path| map.replay(&path.cells(), ends, Rule::Four));
		assert_eq!(cost, map.distance(ends.0, ends.1, Rule::Four));
	}
}

#[test]
fn cells_cheaper_than_one() {
	assert_eq!(grid(&Map::parse("11111/00000"), Four).distance((0, 0), (0, 4)), Some(1));
}

#[test]
fn ties_go_toward_the_goal() {
	for (cost, moves, steps) in [(0, Four, 398), (7, Four, 398), (7, Eight, 199)] {
		let path = WeightedGrid::new(200, 200, moves, |_, _| Some(cost)).path((0, 0), (199, 199));
		assert_eq!(path.map(|path| (path.cost, path.expanded as u64)), Some((cost * steps, steps)));
	}
}

#[test]
fn extremes() {
	let column = |rows, cost| {
		WeightedGrid::new(rows, 1, Four, |_, _| Some(cost)).distance((0, 0), (rows - 1, 0))
	};
	assert_eq!([column(1, MAX), column(2, MAX - 1)], [Some(0), Some(MAX - 1)]);
	assert_refuses("does not fit", || column(2, MAX));
	assert_eq!(on_small_stack(|| column(LONG, 1)), Some(299_999));
	assert_refuses("no letter", || {
		grid(&Map::parse("11/11"), Eight).path((1, 1), (0, 0)).unwrap().letters()
	});
	check_cell_ranges(|rows, cols, a, b| {
		WeightedGrid::new(rows, cols, Four, |_, _| Some(1)).distance(a, b)
	});
}
