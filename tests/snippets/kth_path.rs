use crate::common::random::Rng;
use crate::common::textbook::{bellman_ford, k_distinct};
use crate::support::*;
use astar_kit::kth_path::{distances_to, k_distinct_lengths, k_shortest_walks};

#[test]
fn finds_the_shortest_walks() {
	// A function that is passed by name does not know its caller, so a closure calls it.
	#[allow(clippy::redundant_closure)]
	check_walks(|n, edges, s, t, k| k_shortest_walks(n, edges, s, t, k));
	assert_refuses("does not fit", || k_shortest_walks(2, &[(0, 1, MAX)], 0, 1, 1));
	assert_refuses("does not fit", || k_distinct_lengths(2, &[(0, 1, MAX)], 0, 1, 1));
}

#[test]
fn the_heuristic_is_exact() {
	let rng = &mut Rng(5);
	for _ in 0..1000 {
		let (n, edges, _, t) = rng.graph(12);
		let exact = bellman_ford(n, &edges, &[t]).into_iter();
		assert!(exact.map(|d| d.map(|d| d.min(MAX as u128) as u64)).eq(distances_to(n, &edges, t)));
	}
	assert_refuses("the goal 2 is not below n = 2", || distances_to(2, &[], 2));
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

/// A program that was written for `plain_kth`, with this import.
macro_rules! plain_program {
	($import:item) => {{
		$import
		let edges: Vec<Edge> = FOUR_VERTICES.to_vec();
		k_shortest_walks(4, &edges, 0, 3, 9)
	}};
}

#[test]
fn moving_up_from_plain_kth_changes_only_the_import() {
	let plain = plain_program! { use astar_kit::plain_kth::{k_shortest_walks, Edge}; };
	let fast = plain_program! { use astar_kit::kth_path::{k_shortest_walks, Edge}; };
	assert_eq!(plain, [4, 5, 8]);
	assert_eq!(fast, plain);
}
