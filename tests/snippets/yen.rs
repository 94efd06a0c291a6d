use crate::common::random::Rng;
use crate::common::textbook::{follow, k_simple};
use crate::common::Edge;
use crate::support::*;
use astar_kit::yen::k_simple_paths;
use std::collections::HashSet;

fn costs(n: usize, edges: &[Edge], k: usize) -> Vec<u64> {
	k_simple_paths(n, edges, 0, n - 1, k).iter().map(|path| path.cost).collect()
}

#[test]
fn agrees_with_listing_every_path() {
	let rng = &mut Rng(8);
	for _ in 0..6000 {
		let ((n, edges, s, t), k) = (rng.graph(10), rng.pick(&[0, 1, 5, 40, usize::MAX]));
		let (expected, mut seen) = (k_simple(n, &edges, s, t, k), HashSet::new());
		let dearest = expected.last().map(|path| path.0);
		let Some(paths) = unless_too_large(dearest, || k_simple_paths(n, &edges, s, t, k)) else {
			continue;
		};
		let found: Vec<_> = paths.iter().map(|p| (p.cost as u128, p.vertices.clone())).collect();
		assert_eq!(found, expected, "{edges:?} {s} {t}");
		for path in paths {
			assert_eq!(follow(&edges, s, &path.edges), (path.cost, path.vertices));
			assert!(seen.insert(path.edges));
		}
	}
}

#[test]
fn known_answers() {
	let missed = [(0, 1, 2), (1, 3, 2), (0, 2, 3), (2, 3, 3), (1, 2, 2), (2, 1, 2)];
	let paths = k_simple_paths(4, &missed, 0, 3, 10);
	assert_eq!(costs(4, &missed, 10), [4, 6, 7, 7]);
	assert_eq!([&paths[2].vertices, &paths[3].vertices], [&[0, 1, 2, 3], &[0, 2, 1, 3]]);
	let out_of_order = [(0, 4, 9), (0, 1, 1), (1, 4, 1), (1, 2, 1), (2, 3, 1), (3, 4, 1)];
	(0..=3).for_each(|k| assert_eq!(costs(5, &out_of_order, k), [2, 4, 9][..k]));
	assert_eq!(costs(3, &WALKS_OR_PATHS, 3), [2, 9]);
	assert_eq!(costs(4, &ZERO_CYCLE, 3), [5]);
}

#[test]
fn extremes() {
	let wraps = [(0, 1, MAX / 2 + 1), (1, 2, MAX / 2 + 1), (0, 2, MAX - 1)];
	assert_eq!(costs(3, &wraps, 1), [MAX - 1]);
	assert_panics("does not fit", || costs(3, &wraps, 2));
	assert_eq!(on_small_stack(|| costs(LONG, &chain(), 2)), [299_999]);
	// A spur ties at each of 50,000 vertices; searching them all would take 10^9 steps.
	let doubled: Vec<Edge> = (0..100_000).map(|i| (i / 2, i / 2 + 1, 1)).collect();
	assert_eq!(costs(50_001, &doubled, 3), [50_000; 3]);
	check_vertex_ranges(|edges, s, t| k_simple_paths(2, edges, s, t, 1));
}
