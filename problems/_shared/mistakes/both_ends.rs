//! Bidirectional breadth-first search.
//!
//! - `one_state_a_turn`: the sides take turns after each state, and not after each layer. The first
//!   meeting is then not always on a shortest path.
//! - `half_the_limit_each`: each side takes half of the limit, rounded down.
use super::unit_cost::State;
use super::{depth_limit, makes};
use std::collections::{HashMap, VecDeque};

pub const FORWARD: usize = 0;
pub const BACKWARD: usize = 1;

/// `moves` gets a state, and `FORWARD` or `BACKWARD`.
pub fn both_ends<S: State>(
	ends: [S; 2],
	limit: usize,
	moves: impl Fn(&S, usize) -> Vec<S>,
) -> Option<usize> {
	if ends[0] == ends[1] && !makes("must_move") {
		return Some(0);
	}
	let limit = depth_limit(limit);
	let reach = if makes("one_end_only") {
		[limit, 0]
	} else if makes("half_the_limit_each") {
		[limit / 2, limit / 2]
	} else {
		[limit - limit / 2, limit / 2]
	};
	let mut depths = ends.clone().map(|end| HashMap::from([(end, 0)]));
	let mut queues = ends.map(|end| VecDeque::from([end]));
	while queues.iter().any(|queue| !queue.is_empty()) {
		for side in [FORWARD, BACKWARD] {
			let turn = if makes("one_state_a_turn") { 1 } else { queues[side].len() };
			for _ in 0..turn {
				let Some(state) = queues[side].pop_front() else { break };
				let depth = depths[side][&state] + 1;
				if depth > reach[side] {
					continue;
				}
				let mut next_states =
					moves(&state, if makes("no_inverse") { FORWARD } else { side });
				if makes("moves_both_ways") {
					next_states.extend(moves(&state, 1 - side));
				}
				for next in next_states {
					if let Some(rest) = depths[1 - side].get(&next) {
						return Some(depth + rest);
					}
					if !depths[side].contains_key(&next) {
						depths[side].insert(next.clone(), depth);
						queues[side].push_back(next);
					}
				}
			}
		}
	}
	None
}
