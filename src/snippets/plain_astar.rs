#[allow(dead_code)]
pub mod plain_astar {
	//! A* finds a cheapest path through any hashable states. With h = 0 it is Dijkstra's algorithm.
	//!
	//! - Use when: a state is more than a cell, and the moves have costs. If all your queries
	//!   together try more than 5 million moves, change the import to `astar`.
	//! - Requires: h must never overestimate the cost to the nearest goal. It panics if h is not 0 at
	//!   the goal that it finds. A state whose h is `u64::MAX` is never entered. A cost above 2^63
	//!   panics, and so does a sum that does not fit below `u64::MAX`. If no goal can be reached, the
	//!   search ends only when the number of states is finite.
	//! - Time: O(e log e), where e is the number of moves tried. An inconsistent h can make the
	//!   search expand a state again.
	//! - Memory: it stores two copies of a state and about 70 bytes for each new or cheaper path.
	//! - Solves: cses_swap_game, atcoder_puzzle_on_graph, yosupo_shortest_path, practice_road_route,
	//!   practice_heavy_cart.
	//! - Common edits: for a cost limit, write `if is_cheaper && next_g <= 100`. To count the work,
	//!   put `eprintln!("{}", nodes.len());` before the `return`.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::plain_astar::astar;
	//!
	//! // Go from 1 or 3 to 14. Adding one costs 1, and doubling costs 2.
	//! let starts = [1, 3];
	//! let moves = |&x: &u32, out: &mut Vec<(u32, u64)>| {
	//!     out.push((x + 1, 1)); // (next state, cost of the move)
	//!     out.push((x * 2, 2));
	//! };
	//! let h = |&x: &u32| if x == 14 { 0 } else { 1 };
	//! let is_goal = |&x: &u32| x == 14;
	//!
	//! // The result is `None` if no goal can be reached.
	//! let path = astar(starts, moves, h, is_goal).unwrap();
	//! assert_eq!(path.cost, 5);
	//! assert_eq!(path.states, [3, 6, 7, 14]);
	//! ```
	use std::cmp::Reverse;
	use std::collections::{BinaryHeap, HashMap};
	use std::hash::Hash;

	/// A cheapest path.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct Path<S> {
		/// The sum of the costs of its moves.
		pub cost: u64,
		/// The states from a start to a goal. Both ends are included.
		pub states: Vec<S>,
	}

	/// A state that the search has reached, and the number of the node that it came from.
	struct Node<S> {
		state: S,
		parent: Option<usize>,
	}

	/// Finds a cheapest path from any start to any goal.
	#[track_caller]
	pub fn astar<S: Clone + Eq + Hash>(
		starts: impl IntoIterator<Item = S>,
		mut moves: impl FnMut(&S, &mut Vec<(S, u64)>),
		mut h: impl FnMut(&S) -> u64,
		mut is_goal: impl FnMut(&S) -> bool,
	) -> Option<Path<S>> {
		let mut best_g: HashMap<S, u64> = HashMap::new();
		let mut nodes: Vec<Node<S>> = Vec::new();
		// The open set holds (f, g, node). The lowest f = g + h comes out first.
		// On a tie the highest g comes out first, because it is nearest to the goal.
		let mut open = BinaryHeap::new();
		for start in starts {
			best_g.insert(start.clone(), 0);
			let start_h = h(&start);
			if start_h != u64::MAX {
				open.push((Reverse(start_h), 0, nodes.len()));
				nodes.push(Node { state: start, parent: None });
			}
		}
		while let Some((Reverse(f), g, node)) = open.pop() {
			let state = nodes[node].state.clone();
			// Lazy deletion: skip this entry if a cheaper path was found after it was pushed.
			if g > best_g[&state] {
				continue;
			}
			// Test the goal at the pop. Before the pop, a cheaper path could still be found.
			if is_goal(&state) {
				assert!(f == g, "h overestimates: it is {} at the goal", f - g);
				return Some(Path { cost: g, states: states_to(&nodes, node) });
			}
			let mut successors = Vec::new();
			moves(&state, &mut successors);
			for (next, cost) in successors {
				assert_not_negative(cost);
				// Relax the move. There is no closed set, so a cheaper path reopens any state.
				let next_g = add(g, cost);
				let is_cheaper = next_g < *best_g.get(&next).unwrap_or(&u64::MAX);
				if is_cheaper {
					best_g.insert(next.clone(), next_g);
					let next_h = h(&next);
					if next_h != u64::MAX {
						open.push((Reverse(add(next_g, next_h)), next_g, nodes.len()));
						nodes.push(Node { state: next, parent: Some(node) });
					}
				}
			}
		}
		None
	}

	/// Follows the parents back from a node to a start.
	fn states_to<S: Clone>(nodes: &[Node<S>], mut node: usize) -> Vec<S> {
		let mut states = vec![nodes[node].state.clone()];
		while let Some(parent) = nodes[node].parent {
			states.push(nodes[parent].state.clone());
			node = parent;
		}
		states.reverse();
		states
	}

	/// A negative number becomes huge when it is cast with `as u64`.
	#[track_caller]
	fn assert_not_negative(cost: u64) {
		assert!(cost <= 1 << 63, "the cost {} looks like a negative number", cost);
	}

	/// Judges compile with `-O`, where `a + b` overflows without any message.
	#[track_caller]
	fn add(a: u64, b: u64) -> u64 {
		assert!(b < u64::MAX - a, "the sum {} + {} does not fit below u64::MAX", a, b);
		a + b
	}
}
