#[allow(dead_code)]
pub mod plain_idastar {
	//! A cheapest plan by IDA*: a recursive depth-first search under a rising bound on f = g + h.
	//!
	//! - Use when: there are too many states to store, and the answer is short. Move up to
	//!   `idastar`, which changes one state in place, past about ten million states, or for a plan
	//!   of thousands of moves.
	//! - Requires: h never overestimates; g + h fits in a `u64`. A move of cost 0 panics.
	//! - Time: every move sequence with f within the answer, or within `limit` if there is none,
	//!   once for each bound. Where costs vary widely there are many bounds: use A*.
	//! - Memory: the states along one path and their successors, and a stack frame for each.
	//! - Solves: aoj_fifteen_puzzle, luogu_knight_spirit, poj_booksort, poj_rotation_game,
	//!   poj_addition_chains, uva_fifteen_puzzle.
	//! - Common edits: where no move can lead back, take out the test of `path.contains`. To watch
	//!   the rounds, put `eprintln!("{}", bound);` at the top of the `while`.
	//!
	//! ```
	//! use astar_kit::plain_idastar::idastar;
	//!
	//! // A frog hops 5 forward or 3 back, and wants to be at 4.
	//! let plan = idastar(
	//!     0i64,
	//!     |&x, _left, out| out.extend([(x + 5, 1), (x - 3, 1)]), // (next state, cost of the move)
	//!     |&x| ((x - 4).abs() as u64 + 4) / 5,                   // h
	//!     |&x| x == 4,                                           // the goal test
	//!     10,                                                    // the highest cost worth finding
	//! );
	//! let plan = plan.unwrap(); // None: no goal within the limit
	//! assert_eq!((plan.cost, plan.states), (4, vec![0, 5, 10, 7, 4]));
	//! ```

	/// A cheapest plan.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct StatePlan<S> {
		/// The sum of its moves' costs.
		pub cost: u64,
		/// From the start to a goal, both included.
		pub states: Vec<S>,
	}

	/// Of the cheapest plans that cost at most `limit`, the first in the order of the successors.
	/// `successors(state, left, out)` may leave out any move that cannot lead to a goal for `left`
	/// or less, its own cost included. `left` is never more than `limit` or twice the bound.
	pub fn idastar<S: PartialEq>(
		start: S,
		mut successors: impl FnMut(&S, u64, &mut Vec<(S, u64)>),
		mut h: impl FnMut(&S) -> u64,
		mut is_goal: impl FnMut(&S) -> bool,
		limit: u64,
	) -> Option<StatePlan<S>> {
		let mut bound = h(&start);
		let mut path = vec![start];
		while bound <= limit && bound < u64::MAX {
			// This falls to the least f cut off. Starting short of infinity keeps `left` small.
			let mut next_bound = bound.saturating_mul(2).min(limit).saturating_add(1);
			let bounds = (bound, &mut next_bound);
			// No earlier bound held a plan, so the first one found is a cheapest.
			if let Some(cost) = visit(&mut path, 0, bounds, &mut successors, &mut h, &mut is_goal) {
				return Some(StatePlan { cost, states: path });
			}
			bound = next_bound;
		}
		None
	}

	/// Searches on from the last state of `path`. If it finds a goal, it gives its cost and leaves
	/// the way there in `path`.
	fn visit<S: PartialEq>(
		path: &mut Vec<S>,
		g: u64,
		(bound, next_bound): (u64, &mut u64),
		successors: &mut impl FnMut(&S, u64, &mut Vec<(S, u64)>),
		h: &mut impl FnMut(&S) -> u64,
		is_goal: &mut impl FnMut(&S) -> bool,
	) -> Option<u64> {
		let state = &path[path.len() - 1];
		let f = g + h(state);
		// The bound comes before the goal test: a goal above it may not be the cheapest.
		if f > bound {
			*next_bound = f.min(*next_bound);
			return None;
		}
		if is_goal(state) {
			return Some(g);
		}
		// The budget runs to just under the next bound, so that a move left out cannot lower it.
		let (left, mut moves) = (*next_bound - 1 - g, Vec::new());
		successors(state, left, &mut moves);
		for (next, cost) in moves {
			assert!(cost > 0, "zero-cost move: IDA* needs costs of 1 or more");
			// Only the path is remembered, but that is enough to rule out undoing a move.
			if !path.contains(&next) {
				path.push(next);
				let found = visit(path, g + cost, (bound, next_bound), successors, h, is_goal);
				if found.is_some() {
					return found;
				}
				path.pop();
			}
		}
		None
	}
}
