use crate::common::maps::{Cell, Map, Rule};
use crate::common::random::Rng;
use crate::common::textbook::breadth_first;
use crate::support::{assert_panics, MAX};
use astar_kit::plain_grid::{
	cell_after, cells_around, chebyshev, find_cell, manhattan, shortest_path, FOUR, KING, KNIGHT,
};

#[test]
fn agrees_with_dijkstra() {
	let rng = &mut Rng(47);
	for _ in 0..3000 {
		let costs = rng.pick(&[&[1][..], &[0, 1, 5], &[2, 9]]);
		let map = Map::any(rng, (9, 9), costs);
		let (start, goal) = (map.any_cell(rng), map.any_cell(rng));
		if map.entry(start).is_none() {
			continue;
		}
		let kinds: [(&[_], _, fn(_, _) -> _); 2] =
			[(&FOUR, Rule::Four, manhattan), (&KING, Rule::King(0), chebyshev)];
		for (steps, rule, gap) in kinds {
			let h = |cell| rng.up_to(gap(cell, goal) * costs[0]);
			let route = shortest_path(map.size(), steps, start, goal, |_, to| map.entry(to), h);
			let cost = route.map(|it| (it.cost.into(), map.replay(&it.cells, (start, goal), rule)));
			assert_eq!(cost, map.distance(start, goal, rule).map(|cost| (cost, cost)));
		}
	}
}

#[test]
fn a_knight_among_walls() {
	let rng = &mut Rng(48);
	for _ in 0..500 {
		let map = Map::any(rng, (9, 9), &[1]);
		let (start, goal) = (map.any_cell(rng), map.any_cell(rng));
		let jumps = |from: &Cell| {
			let cells = (0..81).map(|i| (i / 9, i % 9)).filter(|&to| map.entry(to).is_some());
			cells.filter(|to| from.0.abs_diff(to.0) * from.1.abs_diff(to.1) == 2).collect()
		};
		let h = |cell| manhattan(cell, goal) / 3;
		let route = shortest_path(map.size(), &KNIGHT, start, goal, |_, to| map.entry(to), h);
		assert_eq!(
			route.map(|it| it.cost as usize),
			breadth_first(vec![start], 99, jumps).remove(&goal)
		);
	}
}

#[test]
fn ties_go_deeper_and_the_ends_are_checked() {
	assert_eq!((manhattan((1, 9), (4, 2)), chebyshev((1, 9), (4, 2))), (10, 7));
	assert_eq!((manhattan((9, 1), (2, 4)), chebyshev((9, 1), (2, 4))), (10, 7));
	let mut tried = 0;
	let step_cost = |_, _| {
		tried += 1;
		Some(1)
	};
	let route = shortest_path((200, 200), &FOUR, (0, 0), (199, 199), step_cost, |it| {
		manhattan(it, (199, 199))
	});
	assert!(route.unwrap().cost == 398 && tried <= 4 * 398);
	for (start, goal) in [((2, 0), (0, 0)), ((0, 0), (0, 3))] {
		assert_panics("outside", || shortest_path((2, 3), &FOUR, start, goal, |_, _| None, |_| 0));
	}
}

#[test]
fn steps_need_not_be_symmetric() {
	let route = |start, goal| {
		shortest_path((2, 3), &[(1, 0), (0, 1)], start, goal, |_, _| Some(1), |_| 0)
			.map(|it| it.cost)
	};
	assert_eq!((route((0, 0), (1, 2)), route((1, 2), (0, 0))), (Some(3), None));
}

#[test]
fn a_dead_cell_is_never_entered_and_a_sum_never_wraps() {
	let cost = |costs: [i64; 4], h: [u64; 4]| {
		let step_cost = |_, (_, c): Cell| Some(costs[c] as u64);
		shortest_path((1, 4), &FOUR, (0, 0), (0, 3), step_cost, |(_, c)| h[c]).map(|it| it.cost)
	};
	assert_eq!(cost([1; 4], [0, MAX, 0, 0]), None);
	assert_eq!(cost([1; 4], [MAX, 0, 0, 0]), None);
	assert_panics("does not fit", || {
		let costs = [0, MAX / 2, MAX / 2 + 1, 7];
		shortest_path((1, 4), &[(0, 1)], (0, 0), (0, 3), |_, (_, c)| Some(costs[c]), |_| 0)
	});
	assert_panics("does not fit", || cost([2; 4], [0, MAX - 1, 0, 0]));
}

#[test]
fn the_helpers_stay_inside_the_map() {
	let around = |cell| Vec::from_iter(cells_around(cell, (2, 3), &FOUR));
	assert_eq!(around((0, 0)), [(1, 0), (0, 1)]);
	assert_eq!(around((1, 1)), [(0, 1), (1, 0), (1, 2)]);
	assert_eq!(around((1, 2)), [(0, 2), (1, 1)]);
	assert_panics("cell (2, 0) is outside the 2x3 grid", || around((2, 0)));
	assert_eq!(cell_after((1, 2), (2, 3), (-1, -2)), Some((0, 0)));
	assert_eq!(cell_after((1, 2), (2, 3), (-2, 0)), None);

	assert_eq!(find_cell(&["..#", ".SS", "S.."], b'S'), Some((1, 1)));
	assert_eq!(find_cell(&[vec!['.'], vec!['.']], 'S'), None);
}
