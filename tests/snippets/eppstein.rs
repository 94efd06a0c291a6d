use crate::common::random::Rng;
use crate::common::textbook::follow;
use crate::support::{assert_refuses, check_walks, on_small_stack, HALF, LONG, WRAPS, ZERO_CYCLE};
use astar_kit::eppstein::{WalkTooLong, Walks};
use astar_kit::kth_path::k_shortest_walks;
use std::collections::HashSet;

#[test]
fn finds_the_shortest_walks() {
	check_walks(|n, edges, s, t, k| Walks::new(n, edges, s, t).take(k).collect());
}

#[test]
fn each_walk_is_real_and_new() {
	let rng = &mut Rng(6);
	for _ in 0..1500 {
		let (n, edges, s, t) = rng.graph(10);
		let (mut walks, mut seen) = (Walks::new(n, &edges, s, t), HashSet::new());
		let lengths: Vec<u64> = (0..30).map_while(|_| walks.try_next().ok()?).collect();
		for (i, length) in lengths.into_iter().enumerate() {
			let (cost, vertices) = follow(&edges, s, &walks.edges_of(i));
			assert_eq!((cost, vertices.last()), (length, Some(&t)));
			assert!(seen.insert(walks.edges_of(i)));
		}
	}
	assert_refuses("walk 0 has not been yielded: there are 0 so far", || {
		Walks::new(4, &ZERO_CYCLE, 0, 3).edges_of(0)
	});
}

#[test]
fn agrees_with_kth_path_on_larger_graphs() {
	let rng = &mut Rng(7);
	for (n, m, max_cost, k) in
		[(500, 1500, 2, 3000), (2000, 5000, 1 << 30, 3000), (30, 900, 99, 200_000)]
	{
		let edges = rng.edges(n, m, max_cost);
		let lengths: Vec<u64> = Walks::new(n, &edges, 0, 1).take(k).collect();
		assert_eq!(lengths, k_shortest_walks(n, &edges, 0, 1, k));
	}
}

#[test]
fn a_long_ring() {
	let ring: Vec<_> = (0..100_000).map(|v| (v, (v + 1) % 100_000, 1)).collect();
	let lengths = Walks::new(100_000, &ring, 0, 99_999).take(100_000);
	assert!(lengths.eq((1..=100_000).map(|i| 100_000 * i - 1)));
}

#[test]
fn a_sidetrack_at_every_vertex_keeps_the_heap_shallow() {
	// The extras rise away from t, so each is inserted at the bottom of the heap.
	let edges: Vec<_> = (1..LONG / 3).flat_map(|v| [(v, v - 1, 0), (v, v - 1, v as u64)]).collect();
	let first = || Walks::new(LONG / 3, &edges, LONG / 3 - 1, 0).take(7).collect::<Vec<_>>();
	assert_eq!(on_small_stack(first), [0, 1, 2, 3, 3, 4, 4]);
}

#[test]
fn a_length_that_does_not_fit_can_be_an_error() {
	assert_refuses("does not fit", || Walks::new(4, &WRAPS[..2], 0, 3).next());
	let mut walks = Walks::new(1, &[(0, 0, HALF)], 0, 0);
	assert_eq!([(); 3].map(|()| walks.try_next()), [Ok(Some(0)), Ok(Some(HALF)), Err(WalkTooLong)]);
}
