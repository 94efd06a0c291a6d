#[allow(dead_code)]
pub mod plain_astar {
	//! A cheapest path through any space of hashable states, by A*. With h = 0 it is Dijkstra.
	//!
	//! - Use when: a state is more than a cell. Past about a million states, move up to `astar`,
	//!   which takes the same arguments, or number the states and use `dense_astar`.
	//! - Requires: h never overestimates the cost to the nearest goal; g + h fits in a `u64`. With
	//!   no goal in reach, it ends only if the space is finite.
	//! - Time: O(e log e) for e successors generated. An inconsistent h may reopen states.
	//! - Memory: two copies of a state and about 70 bytes, each time that it is found or improved.
	//! - Solves: cses_swap_game, atcoder_puzzle_on_graph, usaco_magic_squares, poj_roadblocks,
	//!   yosupo_shortest_path, cses_investigation, practice_road_route.
	//! - Common edits: for a cost limit, add `&& next_g <= 100` to the test of `is_cheaper`. To
	//!   count the work, put `eprintln!("{}", nodes.len());` before the `return`.
	//!
	//! ```
	//! use astar_kit::plain_astar::astar;
	//!
	//! // From 1 or 3 to 14, where adding one costs 1 and doubling costs 2.
	//! let path = astar(
	//!     [1u32, 3], // the starts
	//!     |&x, out| {
	//!         out.push((x + 1, 1)); // (next state, cost of the move)
	//!         out.push((x * 2, 2));
	//!     },
	//!     |&x| (x != 14) as u64, // h
	//!     |&x| x == 14,          // the goal test
	//! );
	//! let path = path.unwrap(); // None: no goal can be reached
	//! assert_eq!((path.cost, path.states), (5, vec![3, 6, 7, 14]));
	//! ```
	use std::cmp::Reverse;
	use std::collections::{BinaryHeap, HashMap};
	use std::hash::Hash;

	/// A cheapest path.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct StatePath<S> {
		/// The sum of its moves' costs.
		pub cost: u64,
		/// From a start to a goal, both included.
		pub states: Vec<S>,
	}

	/// A cheapest path from any start to any goal.
	pub fn astar<S: Clone + Eq + Hash>(
		starts: impl IntoIterator<Item = S>,
		mut successors: impl FnMut(&S, &mut Vec<(S, u64)>),
		mut h: impl FnMut(&S) -> u64,
		mut is_goal: impl FnMut(&S) -> bool,
	) -> Option<StatePath<S>> {
		let mut best_g: HashMap<S, u64> = HashMap::new();
		// A node is a state and its parent node. The heap holds their numbers, so S needs no order.
		let mut nodes: Vec<(S, Option<usize>)> = Vec::new();
		// The least f = g + h comes out first. On a tie the greatest g does: it is nearest the goal.
		let mut open = BinaryHeap::new();
		for start in starts {
			best_g.insert(start.clone(), 0);
			open.push((Reverse(h(&start)), 0, nodes.len()));
			nodes.push((start, None));
		}
		while let Some((_f, g, node)) = open.pop() {
			let state = nodes[node].0.clone();
			// A heap cannot change an entry, so a cheaper way leaves a stale one behind.
			if g > best_g[&state] {
				continue;
			}
			// Test at the pop, not the push: until now a cheaper way to a goal could turn up.
			if is_goal(&state) {
				let back = std::iter::successors(Some(node), |&node| nodes[node].1);
				let mut states: Vec<S> = back.map(|node| nodes[node].0.clone()).collect();
				states.reverse();
				return Some(StatePath { cost: g, states });
			}
			let mut moves = Vec::new();
			successors(&state, &mut moves);
			for (next, cost) in moves {
				let next_g = g + cost;
				// There is no "visited" set: a cheaper way reopens even a state already expanded.
				let is_cheaper = next_g < *best_g.get(&next).unwrap_or(&u64::MAX);
				if is_cheaper {
					best_g.insert(next.clone(), next_g);
					open.push((Reverse(next_g + h(&next)), next_g, nodes.len()));
					nodes.push((next, Some(node)));
				}
			}
		}
		None
	}
}
