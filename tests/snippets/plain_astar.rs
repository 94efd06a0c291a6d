use crate::common::random::Rng;
use crate::common::textbook::{adjacency, bellman_ford, cost_along};
use crate::support::{admissible, modest_graph};
use astar_kit::plain_astar::astar;

#[test]
fn agrees_with_bellman_ford_under_any_admissible_h() {
	let rng = &mut Rng(46);
	for _ in 0..5000 {
		let (n, edges, s, t) = modest_graph(rng, 14);
		let (starts, lists) = ([s, rng.below(n)], adjacency(n, &edges));
		let exact = bellman_ford(n, &edges, &[t]);
		let h = admissible(rng, &exact);
		let path =
			astar(starts, |&v, out| out.extend(&lists[v]), |&v| h[v].min(1 << 60), |&v| v == t);
		let nearest = starts.iter().filter_map(|&s| exact[s]).min();
		assert_eq!(path.as_ref().map(|path| path.cost as u128), nearest);
		if let Some(path) = path {
			assert!(starts.contains(&path.states[0]) && path.states.ends_with(&[t]));
			assert_eq!(Some(cost_along(&edges, &path.states)), nearest);
		}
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
