use crate::common::random::Rng;
use crate::common::textbook::{k_distinct, k_walks};
use crate::support::*;
use astar_kit::kth_path::{k_distinct_lengths, k_shortest_walks};

#[test]
fn finds_the_shortest_walks() {
	// A function that is passed by name does not know its caller, so a closure calls it.
	#[allow(clippy::redundant_closure)]
	check_walks(|n, edges, s, t, k| k_shortest_walks(n, edges, s, t, k));
	assert_refuses("does not fit", || k_shortest_walks(4, &WRAPS[..2], 0, 3, 1));
	assert_refuses("does not fit", || k_distinct_lengths(4, &WRAPS[..2], 0, 3, 1));
}

#[test]
fn stopping_the_reverse_search_early_loses_no_walk() {
	// With small k on a large graph, most vertices are too far from the goal to be settled.
	let rng = &mut Rng(5);
	// A vertex takes 7 bits here, so the last costs lie on both sides of a narrow entry's 57 bits.
	for max_cost in [0, 1, 3, 1000, 1 << 56].repeat(60) {
		let edges = rng.edges(120, 400, max_cost);
		let (s, t, k) = (rng.below(120), rng.below(120), 1 + rng.below(4));
		let walks = k_shortest_walks(120, &edges, s, t, k).into_iter().map(u128::from);
		assert!(walks.eq(k_walks(120, &edges, s, t, k)), "{edges:?} {s} {t} {k}");
		let lengths = k_distinct_lengths(120, &edges, s, t, k).into_iter().map(u128::from);
		assert!(lengths.eq(k_distinct(120, &edges, s, t, k)), "{edges:?} {s} {t} {k}");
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
