#[allow(dead_code)]
pub mod plain_deepening {
	//! This is iterative deepening (IDA*) in which you write the recursion and change one state.
	//!
	//! - Use when: there are too many states to store, and the answer is short. Your function makes
	//!   each move inside `try_move`, calls itself, and then undoes the move. The snippet keeps the
	//!   bound, the next bound and the list of moves. This helps if you must print the moves, or if
	//!   their costs differ. Otherwise a short loop over the bounds does the same. To visit every
	//!   cheapest plan, do not return at the first success: write `found |= round.try_move(...)`, and
	//!   look at each plan at the goal.
	//! - Requires: h must never overestimate, and even the last move must go through `try_move`. A
	//!   plan that costs less than the bound proves one of these mistakes, so it panics. That includes
	//!   an h above 0 at the goal. A move whose cost or h is `u64::MAX` is never made. Any other cost
	//!   above 2^63 panics. So does a cost of 0, or a bound that reaches `u64::MAX`. No states are
	//!   stored, so pass a small limit if there may be no plan.
	//! - Time: each round tries every sequence of moves whose f = g + h is within the bound. If the
	//!   costs vary widely, there are many rounds, and A* is better.
	//! - Memory: it stores only the moves along one path.
	//! - Solves: practice_pancakes, poj_addition_chains, poj_rotation_game, uva_fifteen_puzzle,
	//!   practice_sliding_puzzle.
	//! - Common edits: to watch the rounds, put `eprintln!("{}", bound);` at the top of the `while`
	//!   loop.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::plain_deepening::{deepen, Round};
	//!
	//! // A frog wants to be at 4. It hops 5 forward or 3 back.
	//! fn h(frog: i64) -> u64 {
	//!     (frog - 4).abs() as u64 / 5
	//! }
	//!
	//! fn search(frog: &mut i64, round: &mut Round<i64>) -> bool {
	//!     if *frog == 4 {
	//!         return true;
	//!     }
	//!     for hop in [5, -3] {
	//!         // The arguments are the label of the move, its cost, and h after the move.
	//!         let found = round.try_move(hop, 1, h(*frog + hop), |round| {
	//!             *frog += hop;
	//!             let found = search(frog, round);
	//!             *frog -= hop;
	//!             found
	//!         });
	//!         if found {
	//!             return true;
	//!         }
	//!     }
	//!     false
	//! }
	//!
	//! // The result is `None` if every plan costs more than the limit.
	//! let mut frog = 0;
	//! let limit = 10;
	//! let plan = deepen(h(frog), limit, |round| search(&mut frog, round)).unwrap();
	//! assert_eq!(plan.cost, 4);
	//! assert_eq!(plan.moves, [5, 5, -3, -3]);
	//! ```

	/// A cheapest plan.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct Path<M> {
		/// The sum of the costs of its moves.
		pub cost: u64,
		/// The labels of its moves, in order.
		pub moves: Vec<M>,
	}

	/// One depth-first search under one bound. `M` is the type of the labels of the moves.
	#[derive(Debug)]
	pub struct Round<M> {
		bound: u64,
		/// The bound minus the cost of the moves so far.
		left: u64,
		/// How much the bound must rise to allow one more move. `u64::MAX` means that none was cut off.
		rise: u64,
		/// Whether a move was dropped because its cost plus its h does not fit.
		has_overflowed: bool,
		moves: Vec<M>,
		first_plan: Option<Path<M>>,
	}

	/// Calls `search` with higher and higher bounds, until it returns `true`. `start_h` is the h of
	/// the start. The result is the first plan that was found. It is `None` if the bound passes
	/// `limit`, or if a round has tried every move.
	#[track_caller]
	pub fn deepen<M>(
		start_h: u64,
		limit: u64,
		mut search: impl FnMut(&mut Round<M>) -> bool,
	) -> Option<Path<M>> {
		if start_h == u64::MAX {
			return None;
		}
		let mut bound = start_h;
		while bound <= limit {
			assert!(bound < u64::MAX, "the plan's cost does not fit below u64::MAX");
			let mut round = Round {
				bound,
				left: bound,
				rise: u64::MAX,
				has_overflowed: false,
				moves: Vec::new(),
				first_plan: None,
			};
			if search(&mut round) {
				// If no move led to a goal, then the start itself is a goal.
				let plan = round.first_plan.unwrap_or(Path { cost: 0, moves: Vec::new() });
				// The bound never rises above the cost of a cheapest plan.
				assert!(
					plan.cost == bound,
					"a plan of cost {} is below the bound {}: h overestimates, or a move skips try_move",
					plan.cost,
					bound
				);
				return Some(plan);
			}
			assert!(
				round.first_plan.is_none(),
				"try_move returned true, but the search returned false"
			);
			if round.rise == u64::MAX && !round.has_overflowed {
				return None;
			}
			bound = bound.saturating_add(round.rise);
		}
		None
	}

	impl<M: Clone> Round<M> {
		/// Tries one move. `next_h` is the h of the state after the move. If the move is within the
		/// bound, this calls `go_on`, which makes the move, searches on, and undoes the move.
		/// Both functions return whether a goal was found.
		#[inline(always)]
		#[track_caller]
		pub fn try_move(
			&mut self,
			label: M,
			cost: u64,
			next_h: u64,
			go_on: impl FnOnce(&mut Self) -> bool,
		) -> bool {
			assert!(cost > 0, "zero-cost move: iterative deepening needs costs of 1 or more");
			if cost > 1 << 63 {
				assert!(cost == u64::MAX, "the cost {} looks like a negative number", cost);
				return false;
			}
			let needed = cost.saturating_add(next_h);
			if needed == u64::MAX {
				// Either the next state is dead, or the sum does not fit.
				self.has_overflowed |= next_h != u64::MAX;
				return false;
			}
			// Test the bound before the move is made, because most moves are cut off here.
			if needed > self.left {
				self.rise = self.rise.min(needed - self.left);
				return false;
			}
			self.left -= cost;
			self.moves.push(label);
			let found = go_on(self);
			// The deepest call returns first, and at that moment `moves` holds the whole plan.
			if found && self.first_plan.is_none() {
				let cost = self.bound - self.left;
				self.first_plan = Some(Path { cost, moves: self.moves.clone() });
			}
			self.moves.pop();
			self.left += cost;
			found
		}

		/// Returns the exact budget that is left in this round. You may skip any move that cannot
		/// reach a goal within it. The round cannot see which moves you skip, so after this call
		/// the next bound is higher by only 1. Then only the limit ends a search that has no plan.
		pub fn left(&mut self) -> u64 {
			self.rise = 1;
			self.left
		}

		/// Returns the labels of the moves from the start to the current state.
		pub fn moves(&self) -> &[M] {
			&self.moves
		}
	}
}
