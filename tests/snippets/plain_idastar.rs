use crate::common::random::Rng;
use crate::common::textbook::{adjacency, bellman_ford, k_simple};
use crate::common::Edge;
use crate::support::{admissible, assert_refuses, MAX};
use astar_kit::plain_idastar::idastar;

#[test]
fn finds_the_first_cheapest_plan_within_the_limit() {
	let rng = &mut Rng(50);
	for _ in 0..6000 {
		let (n, limit, highest_cost) =
			(1 + rng.below(8), rng.pick(&[0, 3, 6, 40, MAX]), rng.pick(&[2, 20]));
		let mut edges: Vec<Edge> =
			rng.edges(n, 2 * n, highest_cost).iter().map(|e| (e.0, e.1, e.2 + 1)).collect();
		edges.sort(); // so that the move order is the order of the vertices
		let (lists, exact) = (adjacency(n, &edges), bellman_ford(n, &edges, &[n - 1]));
		let h = admissible(rng, &exact);
		let moves = |&v: &usize, out: &mut Vec<(usize, u64)>| out.extend(&lists[v]);
		let plan = idastar(0, moves, |&v| h[v].min(1 << 60), |&v| v == n - 1, limit);
		let expected = k_simple(n, &edges, 0, n - 1, 1).pop().filter(|it| it.0 <= limit as u128);
		assert_eq!(
			plan.map(|it| (it.cost as u128, it.states)),
			expected,
			"{edges:?} {h:?} {limit}"
		);
	}
}

#[test]
fn a_free_move_is_named() {
	assert_refuses("zero-cost move", || {
		idastar(0, |&v, out| out.push((v + 1, 0)), |_| 0, |_| false, 9)
	});
}

#[test]
fn a_dead_state_is_never_entered_and_a_sum_never_wraps() {
	let cost = |costs: [u64; 3], h: [u64; 4]| {
		let moves = |&v: &usize, out: &mut Vec<(usize, u64)>| out.push((v + 1, costs[v]));
		idastar(0, moves, |&v| h[v], |&v| v == 3, MAX).map(|plan| plan.cost)
	};
	assert_eq!(cost([1; 3], [0, MAX, 0, 0]), None);
	assert_eq!(cost([1; 3], [MAX, 0, 0, 0]), None);
	assert_eq!(cost([MAX / 2, MAX / 2 - 1, 1], [0; 4]), Some(MAX - 1));
	assert_refuses("does not fit", || cost([MAX / 2, MAX / 2 + 1, 7], [0; 4]));
	assert_refuses("does not fit", || cost([1; 3], [0, MAX - 1, 0, 0]));
}

#[test]
fn the_bound_jumps_to_the_lowest_f_that_was_cut_off() {
	let mut expanded = Vec::new();
	let moves = |&v: &usize, out: &mut Vec<(usize, u64)>| {
		expanded.push(v);
		out.push((v + 1, 500));
	};
	idastar(0, moves, |_| 0, |&v| v == 2, MAX);
	// The bounds are 0, 500 and 1000.
	assert_eq!(expanded, [0, 0, 1, 0, 1]);
}
