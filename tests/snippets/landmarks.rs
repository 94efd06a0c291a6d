use crate::common::random::Rng;
use crate::common::textbook::bellman_ford;
use crate::common::Edge;
use crate::support::*;
use astar_kit::graph_astar::Graph;
use astar_kit::landmarks::Landmarks;

#[test]
fn h_is_admissible_and_consistent_on_any_graph() {
	let rng = &mut Rng(43);
	for _ in 0..1500 {
		let (n, mut edges, _, _) = rng.graph(24);
		for edge in edges.iter_mut().take(rng.below(3)) {
			edge.2 = rng.pick(&[0, (1 << 30) - 1, 1 << 30, HALF]);
		}
		let marks = Landmarks::new(n, &edges, rng.pick(&[0, 1, 3, 8, 9, usize::MAX]));
		for t in 0..n {
			let (h, exact) = (marks.h_to(t), bellman_ford(n, &edges, &[t]));
			assert!((0..n).all(|v| exact[v].is_none_or(|it| h(v) < MAX && h(v) as u128 <= it)));
			assert!(
				edges.iter().all(|&(u, v, cost)| h(u) <= h(v).saturating_add(cost)),
				"{edges:?}"
			);
		}
	}
	Landmarks::new(0, &[], 8);
	for edge in [(0, 2, 1), (2, 0, 1)] {
		assert_refuses("not below n = 2", || Landmarks::new(2, &[edge], 1));
	}
}

#[test]
fn h_is_exact_where_every_vertex_is_a_landmark() {
	let rng = &mut Rng(44);
	for n in 2..20 {
		let ring = (0..n).map(|v| (v, (v + 1) % n, 9));
		let edges: Vec<Edge> = ring.chain(rng.edges(n, n, 20)).collect();
		let marks = Landmarks::new(n, &edges, n);
		for t in 0..n {
			assert!((0..n).map(|v| Some(marks.h_to(t)(v).into())).eq(bellman_ford(
				n,
				&edges,
				&[t]
			)));
		}
	}
}

#[test]
fn landmarks_lie_at_the_far_ends_of_the_largest_part() {
	// A street from 100 to 299, among vertices with no edge. Two landmarks make h exact on it.
	for scale in [1, 1 << 24, 1 << 40] {
		let street = (100..299).flat_map(|v| [(v, v + 1, scale), (v + 1, v, scale)]);
		let edges: Vec<Edge> = street.chain([(0, 150, scale), (150, 399, scale)]).collect();
		let marks = Landmarks::new(400, &edges, 2);
		assert!((100..300).all(|v| marks.h_to(200)(v) == v.abs_diff(200) as u64 * scale));
		// No way leads out of a dead end, into a source, or to an island.
		assert_eq!([marks.h_to(200)(399), marks.h_to(0)(200), marks.h_to(7)(200)], [MAX; 3]);
	}
}

#[test]
fn four_landmarks_find_the_corners_of_a_grid() {
	let (edges, rng) = (two_way_grid(40), &mut Rng(45));
	let (marks, mut graph) = (Landmarks::new(1600, &edges, 4), Graph::new(1600, &edges));
	for (s, t) in (0..200).map(|_| (rng.below(1600), rng.below(1600))) {
		let steps = (s / 40).abs_diff(t / 40) + (s % 40).abs_diff(t % 40);
		let path = graph.path(s, t, marks.h_to(t)).unwrap();
		assert_eq!((path.cost as usize, path.expanded), (steps, steps));
	}
}

#[test]
fn a_vertex_out_of_range_is_named() {
	// With no landmarks the table is empty, so no index check could catch the mistake.
	for count in [0, 1] {
		let marks = Landmarks::new(2, &[(0, 1, 1)], count);
		assert_refuses("the goal 2 is not below n = 2", || marks.h_to(2)(0));
		let cause = "the vertex 5 is not below n = 2, in the heuristic made at tests";
		assert_panics(cause, || marks.h_to(1)(5));
	}
}
