use crate::common::random::Rng;
use crate::common::textbook::{adjacency, bellman_ford, k_simple};
use crate::common::Edge;
use crate::support::{admissible, assert_panics, MAX};
use astar_kit::plain_idastar::idastar;

#[test]
fn finds_the_first_cheapest_plan_whether_or_not_moves_are_left_out() {
	let rng = &mut Rng(50);
	for _ in 0..6000 {
		let (n, limit, dearest) =
			(1 + rng.below(8), rng.pick(&[0, 3, 6, 40, MAX]), rng.pick(&[2, 20]));
		let mut edges: Vec<Edge> =
			rng.edges(n, 2 * n, dearest).iter().map(|e| (e.0, e.1, e.2 + 1)).collect();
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
