use crate::common::random::Rng;
use crate::common::textbook::{adjacency, bellman_ford, cost_along};
use crate::common::Edge;
use crate::support::{admissible, assert_panics, modest_graph, FOUR_VERTICES, MAX};
use astar_kit::landmarks::Landmarks;
use astar_kit::plain_astar::astar;

#[test]
fn agrees_with_bellman_ford_under_any_admissible_h() {
	let rng = &mut Rng(46);
	for _ in 0..5000 {
		let (n, edges, s, t) = modest_graph(rng, 14);
		let (starts, lists) = ([s, rng.below(n)], adjacency(n, &edges));
		let exact = bellman_ford(n, &edges, &[t]);
		let h = admissible(rng, &exact);
		let path = astar(
			starts,
			|&v, out| out.extend(&lists[v]),
			|&v| if h[v] == MAX { MAX } else { h[v].min(1 << 60) },
			|&v| v == t,
		);
		let nearest = starts.iter().filter_map(|&s| exact[s]).min();
		assert_eq!(path.as_ref().map(|path| path.cost as u128), nearest);
		if let Some(path) = path {
			assert!(starts.contains(&path.states[0]) && path.states.ends_with(&[t]));
			assert_eq!(Some(cost_along(&edges, &path.states)), nearest);
		}
	}
}

#[test]
fn pops_come_in_the_textbook_order() {
	for (h, expected) in [([4, 2, 3, 0], "SBAT"), ([4, 0, 3, 0], "SABAT")] {
		let (lists, mut pops) = (adjacency(4, &FOUR_VERTICES), String::new());
		let is_goal = |&v: &usize| {
			pops.push(b"SABT"[v] as char);
			v == 3
		};
		astar([0], |&v, out| out.extend(&lists[v]), |&v| h[v], is_goal);
		assert_eq!(pops, expected);
	}
}

#[test]
fn a_stale_entry_is_not_expanded() {
	let (lists, mut pops) =
		(adjacency(4, &[(0, 1, 3), (0, 2, 1), (2, 1, 1), (1, 3, 9)]), Vec::new());
	let is_goal = |&v: &usize| {
		pops.push(v);
		v == 3
	};
	astar([0], |&v, out| out.extend(&lists[v]), |_| 0, is_goal);
	assert_eq!(pops, [0, 2, 1, 3]);
}

#[test]
fn a_dead_state_is_never_entered_and_a_sum_never_wraps() {
	let cost = |edges: &[Edge], h: [u64; 3]| {
		let lists = adjacency(3, edges);
		astar([0], |&v, out| out.extend(&lists[v]), |&v| h[v], |&v| v == 2).map(|path| path.cost)
	};
	let chain = [(0, 1, 1), (1, 2, 1)];
	assert_eq!(cost(&chain, [0, MAX, 0]), None);
	assert_eq!(cost(&chain, [MAX, 0, 0]), None);
	assert_eq!(cost(&[(0, 1, MAX / 2), (1, 2, MAX / 2)], [0; 3]), Some(MAX - 1));
	assert_panics("does not fit", || {
		let costs = [MAX / 2, MAX / 2 + 1, 7];
		astar([0], |&v: &usize, out| out.push((v + 1, costs[v])), |_| 0, |&v| v == 3)
	});
	// Here it is f, and not g, that is exactly `MAX`.
	assert_panics("does not fit", || cost(&chain, [0, MAX - 1, 0]));
	assert_panics("does not fit", || cost(&[(0, 1, 2)], [0, MAX - 1, 0]));
}

#[test]
fn landmarks_may_call_a_vertex_dead() {
	let edges = [(0, 1, 1), (0, 2, 1), (1, 3, 5), (3, 0, 1)];
	let lists = adjacency(4, &edges);
	let landmarks = Landmarks::new(4, &edges, 2);
	let h = landmarks.h_to(3);
	let path = astar([0], |&v, out| out.extend(&lists[v]), |&v| h(v), |&v| v == 3);
	assert_eq!(path.unwrap().cost, 6);
}
