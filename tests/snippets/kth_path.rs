use crate::common::random::Rng;
use crate::common::textbook::bellman_ford;
use crate::support::{check_walks, MAX};
use astar_kit::kth_path::{distances_to, k_shortest_walks};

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
