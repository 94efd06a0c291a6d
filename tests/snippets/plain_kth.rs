use crate::common::random::Rng;
use crate::common::textbook::k_walks;
use crate::support::*;
use astar_kit::plain_kth::k_shortest_walks;

#[test]
fn agrees_with_dijkstra_that_pops_k_times() {
	let rng = &mut Rng(51);
	for _ in 0..3000 {
		let ((n, edges, s, t), k) = (modest_graph(rng, 12), rng.below(30));
		let found = k_shortest_walks(n, &edges, s, t, k).into_iter().map(u128::from);
		assert!(found.eq(k_walks(n, &edges, s, t, k)), "{edges:?} {s} {t} {k}");
	}
	check_vertex_ranges(|edges, s, t| k_shortest_walks(2, edges, s, t, 1));
}

#[test]
fn slips_are_loud() {
	assert_panics("vertex 7 is not below n = 3", || k_shortest_walks(3, &[(0, 7, 1)], 0, 2, 1));
	assert_panics("the sum", || k_shortest_walks(4, &WRAPS[..2], 0, 3, 1));
	assert_panics("the sum", || k_shortest_walks(2, &[(0, 1, 2), (1, 0, HALF)], 0, 1, 3));
}
