#[allow(dead_code)]
pub mod idastar {
	//! A cheapest plan by IDA*: depth-first searches under a rising bound on f = g + h.
	//!
	//! - Use when: there are too many states to store, and the answer is short or h is strong.
	//! - Requires: h never overestimates, so it is 0 at a goal. Every move costs at least 1: a
	//!   zero-cost move panics, as does a plan that must cost `u64::MAX` or more.
	//! - Time: every move sequence with f within the answer, or within `limit` if there is no
	//!   answer. No state is remembered, so keep `limit` as low as the problem allows, and use
	//!   `astar` where many sequences lead to few states.
	//! - Memory: the moves along one path. There is no recursion.
	//! - Solves: aoj_fifteen_puzzle, usaco_magic_squares, luogu_knight_spirit, poj_rotation_game,
	//!   poj_booksort.
	//!
	//! ```
	//! use astar_kit::idastar::{idastar, Puzzle};
	//!
	//! struct Frog(i64); // hops 5 forward or 3 back, and wants to be at 4
	//! impl Puzzle for Frog {
	//!     type Move = i64;
	//!     fn h(&self) -> u64 { ((self.0 - 4).abs() as u64 + 4) / 5 }
	//!     fn is_goal(&self) -> bool { self.0 == 4 }
	//!     fn moves(&self, _last: Option<i64>, out: &mut Vec<i64>) { out.extend([5, -3]) }
	//!     fn make(&mut self, hop: i64) -> u64 { self.0 += hop; 1 } // gives the move's cost
	//!     fn unmake(&mut self, hop: i64) { self.0 -= hop }
	//! }
	//! let plan = idastar(&mut Frog(0), 10).unwrap(); // 10: the highest cost worth finding
	//! assert_eq!((plan.cost, plan.moves), (4, vec![5, 5, -3, -3]));
	//! assert_eq!(idastar(&mut Frog(0), 3), None);
	//! ```
	use std::fmt::Debug;

	/// A state that changes in place.
	pub trait Puzzle {
		/// Holds all that `unmake` needs to take it back.
		type Move: Copy + Debug;
		/// At most the cost to the nearest goal.
		fn h(&self) -> u64;
		/// Asked only where h is 0.
		fn is_goal(&self) -> bool;
		/// Pushes the moves to try, in order, and leaves the rest of `out` alone. `last` is the
		/// move just made: leave out the one that undoes it.
		fn moves(&self, last: Option<Self::Move>, out: &mut Vec<Self::Move>);
		/// Makes the move and gives its cost.
		fn make(&mut self, step: Self::Move) -> u64;
		/// Takes back the move last made.
		fn unmake(&mut self, step: Self::Move);
	}

	/// A cheapest sequence of moves.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct Plan<M> {
		/// The sum of its moves' costs.
		pub cost: u64,
		/// First move first.
		pub moves: Vec<M>,
		/// Expansions, over all the bounds.
		pub expanded: usize,
	}

	/// Of the cheapest plans that cost at most `limit`, the first in the order of `moves`.
	/// The state is left as it was found.
	#[track_caller]
	pub fn idastar<P: Puzzle>(state: &mut P, limit: u64) -> Option<Plan<P::Move>> {
		let (mut bound, mut expanded) = (state.h(), 0);
		if bound == 0 && state.is_goal() {
			return Some(Plan { cost: 0, moves: Vec::new(), expanded });
		}
		// `moves` holds the moves of every state on the path, and `next` is the one to try.
		// For each move made, `path` holds its position, the end of its siblings, and g before it.
		let (mut moves, mut path) = (Vec::new(), Vec::<(usize, usize, u64)>::new());
		while bound <= limit {
			assert!(bound < u64::MAX, "the plan's cost does not fit below u64::MAX");
			let (mut next, mut g, mut least_cut) = (0, 0u64, None);
			moves.clear();
			state.moves(None, &mut moves);
			expanded += 1;
			loop {
				while let Some(&step) = moves.get(next) {
					let cost = state.make(step);
					assert!(cost > 0, "zero-cost move {:?}: IDA* needs costs of 1 or more", step);
					let h = state.h();
					let f = g.saturating_add(cost).saturating_add(h);
					if f > bound {
						least_cut = Some(f.min(least_cut.unwrap_or(f)));
						state.unmake(step);
						next += 1;
						continue;
					}
					path.push((next, moves.len(), g));
					g += cost;
					if h == 0 && state.is_goal() {
						let moves: Vec<_> = path.iter().map(|made| moves[made.0]).collect();
						moves.iter().rev().for_each(|&step| state.unmake(step));
						return Some(Plan { cost: g, moves, expanded });
					}
					next = moves.len();
					state.moves(Some(step), &mut moves);
					expanded += 1;
				}
				let (made, end, g_before) = match path.pop() {
					Some(entry) => entry,
					None => break,
				};
				state.unmake(moves[made]);
				moves.truncate(end);
				next = made + 1;
				g = g_before;
			}
			bound = least_cut?; // nothing was cut off: every sequence has been tried
		}
		None
	}
}
