use crate::any_start::{check_costs, costs_from, some_vertices};
use crate::common::random::Rng;
use crate::common::textbook::bellman_ford;
use crate::support::*;
use astar_kit::graph_astar::Graph;

#[test]
fn is_a_correct_astar() {
	check_astar(|edges, h, s, t| {
		let path = Graph::new(h.len(), edges).path(s, t, |v| h[v])?;
		Some((path.cost, path.vertices, path.expanded))
	});
	check_vertex_ranges(|edges, s, t| Graph::new(2, edges).distance(s, t, |_| 0));
}

#[test]
fn distances_agree_with_bellman_ford() {
	let rng = &mut Rng(6);
	for _ in 0..3000 {
		let (n, edges, _, _) = rng.graph(14);
		let starts = some_vertices(rng, n);
		let distances = Graph::new(n, &edges).distances(starts.clone());
		check_costs(&costs_from(n, &edges, &starts), |v| distances.get(v));
	}
	assert_refuses("the start 2 is not below n = 2", || Graph::new(2, &[]).distances([2]));
	assert_refuses("the vertex 2 is not below n = 2", || Graph::new(2, &[]).distances([0]).get(2));
}

#[test]
fn one_graph_answers_every_pair() {
	// A vertex takes 6 bits here, so the costs lie on both sides of a narrow entry's 58 bits.
	let edges = Rng(4).edges(60, 130, 1 << 57);
	let mut graph = Graph::new(60, &edges);
	for t in 0..60 {
		let exact = bellman_ford(60, &edges, &[t]);
		for (s, &cost) in exact.iter().enumerate() {
			let h_of_odd_vertices =
				|v: usize| if v % 2 == 1 { exact[v].unwrap_or(0) as u64 } else { 0 };
			assert_eq!(graph.distance(s, t, |_| 0).map(u128::from), cost);
			assert_eq!(graph.distance(s, t, h_of_odd_vertices).map(u128::from), cost);
			assert_eq!(graph.distances([s]).get(t).map(u128::from), cost);
		}
	}
}

#[test]
fn a_vertex_improved_many_times_is_expanded_once() {
	// Each of 1..=500 improves the hub, whose 500 edges a wrong Dijkstra scans every time.
	let (hub, goal) = (501, 1002);
	let spokes = (1..=500)
		.flat_map(|v| [(0, v, v as u64), (v, hub, 2000 - 2 * v as u64), (hub, hub + v, 1)]);
	let edges: Vec<_> = spokes.chain([(0, goal, 9999)]).collect();
	assert_eq!(Graph::new(1003, &edges).path(0, goal, |_| 0).unwrap().expanded, 1002);
}

#[test]
fn h_may_differ_between_calls() {
	let mut answers = [0].into_iter().chain(std::iter::repeat(5));
	let h = |v: usize| if v == 0 { answers.next().unwrap() } else { 0 };
	assert_eq!(Graph::new(2, &[(0, 1, 5)]).distance(0, 1, h), Some(5));
	let rng = &mut Rng(41);
	for _ in 0..2000 {
		let (n, edges, s, t) = modest_graph(rng, 12);
		let exact = bellman_ford(n, &edges, &[t]);
		let found = Graph::new(n, &edges).distance(s, t, |v| admissible(rng, &exact[v..=v])[0]);
		assert_eq!(found.map(u128::from), exact[s]);
	}
}

#[test]
fn a_lower_f_goes_before_a_tie() {
	// The pops are S, A, B, A and T.
	let path = Graph::new(4, &FOUR_VERTICES).path(0, 3, |v| [4, 0, 3, 0][v]).unwrap();
	assert_eq!((path.cost, path.expanded), (4, 4));
}
