use crate::common::random::Rng;
use crate::common::textbook::{follow, k_simple};
use crate::common::Edge;
use crate::support::*;
use astar_kit::yen::{for_each_simple_path, k_simple_paths};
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
		let max_cost = expected.last().map(|path| path.0);
		let Some(paths) = unless_too_large(max_cost, || k_simple_paths(n, &edges, s, t, k)) else {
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
	for k in 0..=3 {
		assert_eq!(costs(5, &out_of_order, k), [2, 4, 9][..k]);
	}
	assert_eq!(costs(3, &WALKS_OR_PATHS, 3), [2, 9]);
	assert_eq!(costs(4, &ZERO_CYCLE, 3), [5]);
}

#[test]
fn extremes() {
	assert_eq!(costs(4, &WRAPS, 1), [MAX - 2]);
	assert_refuses("does not fit", || costs(4, &WRAPS, 2));
	assert_eq!(on_small_stack(|| costs(LONG, &chain(), 2)), [299_999]);
	// A spur ties at each of 50,000 vertices; searching them all would take 10^9 steps.
	let doubled: Vec<Edge> = (0..100_000).map(|i| (i / 2, i / 2 + 1, 1)).collect();
	assert_eq!(costs(50_001, &doubled, 3), [50_000; 3]);
	check_vertex_ranges(|edges, s, t| k_simple_paths(2, edges, s, t, 1));
}

#[test]
fn a_longer_list_begins_with_the_shorter_one() {
	let rng = &mut Rng(53);
	for _ in 0..300 {
		let n = 8 + rng.below(9);
		let edges = Vec::from_iter(
			two_way_grid(4).into_iter().map(|(u, v, _)| (u % n, v % n, rng.up_to(2))),
		);
		let (few, many) =
			(k_simple_paths(n, &edges, 0, n - 1, 3), k_simple_paths(n, &edges, 0, n - 1, 60));
		assert!(many.starts_with(&few));
		let found = many.into_iter().map(|path| (path.cost as u128, path.vertices));
		assert!(found.eq(k_simple(n, &edges, 0, n - 1, 60)), "{edges:?}");
	}
}

/// Each of these would take 10^10 steps, or gigabytes, if the work grew with n² or k².
#[test]
#[ignore = "searches five large graphs"]
fn the_work_follows_the_size_of_the_answer() {
	let two_way = |(u, v, cost): Edge| [(u, v, cost), (v, u, cost)];
	let (n, spine) = (LONG, LONG / 2..LONG);
	let road = spine.clone().skip(1).map(|v| (v - 1, v, 1));
	let comb = road.chain(spine.clone().map(|v| (v, v - n / 2, 1))).flat_map(two_way);
	let mut edges: Vec<Edge> = comb.collect();
	let lengths = |edges: &[Edge]| {
		Vec::from_iter(k_simple_paths(n, edges, n / 2, n - 1, 2).iter().map(|it| it.cost))
	};
	assert_eq!(lengths(&edges), [149_999]);
	// Each leaf now leads on as well, at a high cost.
	edges.extend(spine.clone().skip(1).map(|v| (v - 1 - n / 2, v, 50)));
	assert_eq!(lengths(&edges), [149_999, 150_049]);
	// The leaves join into one area that every spur can enter. It leads only to the second vertex.
	edges.truncate(edges.len() - 149_999);
	edges.retain(|edge| edge.0 >= n / 2);
	edges.push((0, n / 2 + 1, 1));
	edges.extend((1..n / 2).flat_map(|v| two_way((v - 1, v, 0))));
	assert_eq!(lengths(&edges), [149_999, 150_000]);

	let parallel = (0..150_000).map(|cost| (0, 1, cost)).chain([(1, 2, 0)]);
	assert!(costs(3, &Vec::from_iter(parallel), 150_000).into_iter().eq(0..150_000));

	let ladder =
		(2..50_000).map(|v| (v - 2, v, 1)).chain((0..25_000).map(|i| (2 * i, 2 * i + 1, 1)));
	let (ladder, mut count) = (Vec::from_iter(ladder.flat_map(two_way)), 0);
	for_each_simple_path(50_000, &ladder, (0, 49_999), 300, |path| {
		count += usize::from(path.cost == 25_000)
	});
	assert_eq!(count, 300);
}
