use crate::common::random::Rng;
use crate::common::textbook::bellman_ford;
use crate::first_path::UnitQuestion;
use crate::support::*;
use astar_kit::dense_bfs::{cell_after, neighbours, DenseBfs, Frontier, FOUR, KING, KNIGHT};
use std::cell::Cell;

#[test]
fn one_search_finds_every_distance_and_the_first_shortest_path() {
	let rng = &mut Rng(74);
	let mut search = DenseBfs::new(200);
	for _ in 0..3000 {
		let it = UnitQuestion::random(rng);
		let forward = |v: usize, out: &mut Frontier| {
			for &(to, _) in &it.lists[v] {
				out.push(to);
			}
		};
		let moves = |v: usize, _g: u64, out: &mut Frontier| forward(v, out);
		let mut pushed = it.starts.clone();
		let watched_moves = |v: usize, _g: u64, out: &mut Frontier| {
			for &(to, _) in &it.lists[v] {
				assert_eq!(out.has_seen(to), pushed.contains(&to));
				pushed.push(to);
				out.push(to);
			}
		};
		let is_goal = |v: usize| it.goals.contains(&v);
		let expected = it.first_path().map(|(cost, _labels, states)| (cost, states));
		let path = search.path(it.starts.clone(), moves, is_goal);
		assert_eq!(path.map(|path| (path.cost, path.states)), expected, "{it:?}");
		assert_eq!(search.distance(it.starts.clone(), moves, is_goal), expected.map(|path| path.0));
		let distances = search.distances(it.starts.clone(), watched_moves);
		it.check_distances(|v| distances.get(v));

		let backward = |v: usize, out: &mut Frontier| {
			for &(from, _, _) in it.edges.iter().filter(|edge| edge.1 == v) {
				out.push(from);
			}
		};
		let [start, goal] = it.goals;
		let exact = bellman_ford(it.lists.len(), &it.edges, &[goal])[start];
		assert_eq!(search.meet(start, goal, forward, backward).map(u128::from), exact, "{it:?}");
	}
}

#[test]
fn a_path_may_use_moves_that_are_offered_only_once() {
	// The cells 1, 4 and 8 are teleporters. The first one that is expanded empties their list.
	let mut teleporters = vec![1, 4, 8];
	let moves = |cell: usize, _g: u64, out: &mut Frontier| {
		out.push((cell + 1) % 10);
		if teleporters.contains(&cell) {
			for other in teleporters.drain(..) {
				out.push(other);
			}
		}
	};
	assert_eq!(DenseBfs::new(10).path([0], moves, |cell| cell == 9).unwrap().states, [0, 1, 8, 9]);
}

#[test]
fn g_is_the_distance_and_can_limit_it() {
	let moves = |v: usize, g: u64, out: &mut Frontier| {
		assert_eq!(g, v as u64);
		if g < LONG as u64 - 1 {
			out.push(v + 1);
		}
	};
	let mut search = DenseBfs::new(2 * LONG);
	assert_eq!(search.distance([0], moves, |v| v == LONG), None);
	assert_eq!(
		on_small_stack(|| search.path([0], moves, |v| v == LONG - 1)).unwrap().cost,
		299_999
	);
}

#[test]
fn a_call_costs_only_what_it_touches() {
	// Clearing every bit each time would take 10^12 steps.
	let mut search = DenseBfs::new(1_000_000_000);
	for start in 1..50_000 {
		assert_eq!(
			search.distance([start], |v, _, out| out.push(v + 1), |v| v == start + 2),
			Some(2)
		);
		let found =
			search.meet(start + 2, start + 5, |v, out| out.push(v + 1), |v, out| out.push(v - 1));
		assert_eq!(found, Some(3));
	}
}

#[test]
fn moves_that_do_not_mirror_each_other_are_named() {
	let add_or_double = |x: usize, out: &mut Frontier| {
		for next in [x + 1, 2 * x].into_iter().filter(|&next| next < 100) {
			out.push(next);
		}
	};
	let subtract = |x: usize, out: &mut Frontier| {
		if x > 0 {
			out.push(x - 1);
		}
	};
	let cause = "has no backward move";
	assert_refuses(cause, || DenseBfs::new(100).meet(12, 18, add_or_double, add_or_double));
	assert_refuses(cause, || DenseBfs::new(100).meet(1, 4, add_or_double, subtract));
	let cause = "the backward move from 4 to 3 has no forward move";
	let cut_at_3 = |x: usize, out: &mut Frontier| {
		if x != 3 {
			out.push(x + 1);
		}
		out.push(x.saturating_sub(1));
	};
	let both_ways = |x: usize, out: &mut Frontier| {
		out.push(9.min(x + 1));
		out.push(x.saturating_sub(1));
	};
	assert_refuses(cause, || DenseBfs::new(100).meet(1, 5, cut_at_3, both_ways));
}

#[test]
fn the_spot_check_is_a_small_share_of_the_work() {
	// Each move flips one of 16 bits. The two sides expand every state within 4 flips of their end,
	// and at most one more layer.
	let calls = Cell::new(0);
	let flip = |x: usize, out: &mut Frontier| {
		calls.set(calls.get() + 1);
		for bit in 0..16 {
			out.push(x ^ (1 << bit));
		}
	};
	assert_eq!(DenseBfs::new(1 << 16).meet(0, 0b11_1111_1111, flip, flip), Some(10));
	let search_alone = 2 * (1 + 16 + 120 + 560 + 1820);
	assert!(calls.get() < search_alone + search_alone / 10, "{calls:?}");
}

#[test]
fn neighbours_stay_on_the_grid() {
	let listed = |cell, size, steps: &[_]| neighbours(cell, size, steps).collect();
	check_grid_helpers([&FOUR, &KING, &KNIGHT], listed, cell_after);
}

#[test]
fn a_state_out_of_range_is_named() {
	for state in [5, 7, 64, 1000, usize::MAX] {
		let cause = &format!("state {state} is not below n = 5");
		let mut search = DenseBfs::new(5);
		assert_refuses(cause, || search.distance([state], |_, _, _| {}, |_| false));
		assert_refuses(cause, || search.path([0, 1], |_, _, out| out.push(state), |_| false));
		assert_refuses(cause, || search.distances([0], |_, _, _| {}).get(state));
		assert_refuses(cause, || search.meet(0, state, |_, _| {}, |_, _| {}));
		// The calls that panicked leave nothing behind.
		assert_eq!(search.distance([2], |_, _, out| out.push(0), |v| v == 0), Some(1));
	}
	assert_refuses("Use `bfs`", || DenseBfs::new(1 << 32));
}
