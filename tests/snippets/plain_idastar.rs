use crate::common::random::Rng;
use crate::common::textbook::{adjacency, bellman_ford, k_simple};
use crate::common::Edge;
use crate::support::{admissible, assert_panics, MAX};
use astar_kit::plain_idastar::idastar;

#[test]
fn finds_the_first_cheapest_plan_whether_or_not_moves_are_left_out() {
	let rng = &mut Rng(50);
	for _ in 0..6000 {
		let (n, limit, highest_cost) =
			(1 + rng.below(8), rng.pick(&[0, 3, 6, 40, MAX]), rng.pick(&[2, 20]));
		let mut edges: Vec<Edge> =
			rng.edges(n, 2 * n, highest_cost).iter().map(|e| (e.0, e.1, e.2 + 1)).collect();
		edges.sort(); // so that the move order is the order of the vertices
		let (lists, exact) = (adjacency(n, &edges), bellman_ford(n, &edges, &[n - 1]));
		let (h, prunes) = (admissible(rng, &exact), rng.below(2) == 0);
		let moves = |&v: &usize, left: u64, out: &mut Vec<(usize, u64)>| {
			assert!(left <= limit);
			let fits =
				|&&(to, cost): &&(usize, u64)| exact[to].is_some_and(|it| it as u64 + cost <= left);
			out.extend(lists[v].iter().filter(|edge| !prunes || fits(edge)));
		};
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
	assert_panics("zero-cost move", || {
		idastar(0, |&v, _, out| out.push((v + 1, 0)), |_| 0, |_| false, 9)
	});
}

#[test]
fn a_dead_state_is_never_entered_and_a_sum_never_wraps() {
	let cost = |costs: [u64; 2], h: [u64; 3]| {
		let moves = |&v: &usize, _, out: &mut Vec<(usize, u64)>| out.push((v + 1, costs[v]));
		idastar(0, moves, |&v| h[v], |&v| v == 2, MAX).map(|plan| plan.cost)
	};
	assert_eq!(cost([1, 1], [0, MAX, 0]), None);
	assert_eq!(cost([1, 1], [MAX, 0, 0]), None);
	assert_panics("the sum 2 + 18446744073709551615", || cost([2, MAX], [0; 3]));
	assert_panics("does not fit", || cost([2, 1], [0, MAX - 1, 0]));
}
