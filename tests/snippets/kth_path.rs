use crate::common::random::Rng;
use crate::common::textbook::{bellman_ford, k_distinct};
use crate::support::*;
use astar_kit::kth_path::{distances_to, k_distinct_lengths, k_shortest_walks};

#[test]
fn finds_the_shortest_walks() {
	check_walks(k_shortest_walks);
}

#[test]
fn the_heuristic_is_exact() {
	let rng = &mut Rng(5);
	for _ in 0..1000 {
		let (n, edges, _, t) = rng.graph(12);
		let exact = bellman_ford(n, &edges, &[t]).into_iter();
		assert!(exact.map(|d| d.map(|d| d.min(MAX as u128) as u64)).eq(distances_to(n, &edges, t)));
	}
}

#[test]
fn ties_count_once_among_distinct_lengths() {
	let rng = &mut Rng(52);
	for _ in 0..3000 {
		let ((n, edges, s, t), k) = (rng.graph(9), rng.below(12));
		let expected = k_distinct(n, &edges, s, t, k);
		let search = || k_distinct_lengths(n, &edges, s, t, k);
		if let Some(found) = unless_too_large(expected.last().copied(), search) {
			assert!(found.into_iter().map(u128::from).eq(expected), "{edges:?} {s} {t} {k}");
		}
	}
	// The best length is tied 35 billion times.
	assert_eq!(k_distinct_lengths(400, &two_way_grid(20), 0, 399, 2), [38, 40]);
	check_vertex_ranges(|edges, s, t| k_distinct_lengths(2, edges, s, t, 1));
}
