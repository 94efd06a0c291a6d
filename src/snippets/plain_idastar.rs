#[allow(dead_code)]
pub mod plain_idastar {
	//! IDA* finds a cheapest plan by depth-first searches under a rising bound on f = g + h.
	//!
	//! - Use when: there are too many states to store, and the answer is short. It takes the same
	//!   moves as `plain_astar`, so it copies a state at each move. `idastar` takes the same arguments,
	//!   and it is faster. To change one state in place, use `plain_deepening`.
	//! - Requires: h must never overestimate. It panics if h is not 0 at the goal that it finds. A state
	//!   whose h is `u64::MAX` is never entered. A cost of 0 or above 2^63 panics, and so does a sum
	//!   that does not fit below `u64::MAX`. If there may be no plan, pass a small limit.
	//! - Time: each round tries every sequence of moves whose f is within the bound. Each move
	//!   also compares the new state with the whole path. If the costs vary widely, there are many
	//!   rounds, and A* is better.
	//! - Memory: it stores only the states along one path and their successors.
	//! - Solves: aoj_fifteen_puzzle, luogu_knight_spirit, poj_booksort.
	//! - Common edits: if no move can lead back, remove the test of `path.contains`. To watch the
	//!   rounds, put `eprintln!("{}", bound);` at the top of the `while` loop.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::plain_idastar::idastar;
	//!
	//! // A frog starts at 0 and wants to be at 4. It hops 5 forward or 3 back.
	//! let moves = |&x: &i64, out: &mut Vec<(i64, u64)>| {
	//!     out.push((x + 5, 1)); // (next state, cost of the move)
	//!     out.push((x - 3, 1));
	//! };
	//! let h = |&x: &i64| (x - 4).abs() as u64 / 5;
	//! let is_goal = |&x: &i64| x == 4;
	//! let limit = 10;
	//!
	//! // The result is `None` if every plan costs more than the limit.
	//! let plan = idastar(0, moves, h, is_goal, limit).unwrap();
	//! assert_eq!(plan.cost, 4);
	//! assert_eq!(plan.states, [0, 5, 10, 7, 4]);
	//! ```

	/// A cheapest plan.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct Path<S> {
		/// The sum of the costs of its moves.
		pub cost: u64,
		/// The states from the start to a goal. Both ends are included.
		pub states: Vec<S>,
	}

	/// The bounds on f in this round and in the next one.
	struct Bounds {
		current: u64,
		next: u64,
	}

	/// Finds a cheapest plan that costs at most `limit`. Ties follow the order of the moves.
	#[track_caller]
	pub fn idastar<S: PartialEq>(
		start: S,
		mut moves: impl FnMut(&S, &mut Vec<(S, u64)>),
		mut h: impl FnMut(&S) -> u64,
		mut is_goal: impl FnMut(&S) -> bool,
		limit: u64,
	) -> Option<Path<S>> {
		let mut bound = h(&start);
		let mut path = vec![start];
		while bound <= limit && bound < u64::MAX {
			// The round lowers the next bound to the lowest f that it cuts off.
			let mut bounds = Bounds { current: bound, next: u64::MAX };
			// No earlier round found a plan, so the first plan that is found is a cheapest one.
			if let Some(cost) = visit(&mut path, 0, &mut bounds, &mut moves, &mut h, &mut is_goal) {
				return Some(Path { cost, states: path });
			}
			bound = bounds.next;
		}
		None
	}

	/// Searches on from the last state of `path`. If it finds a goal, it returns the cost and leaves
	/// the plan in `path`.
	#[track_caller]
	fn visit<S: PartialEq>(
		path: &mut Vec<S>,
		g: u64,
		bounds: &mut Bounds,
		moves: &mut impl FnMut(&S, &mut Vec<(S, u64)>),
		h: &mut impl FnMut(&S) -> u64,
		is_goal: &mut impl FnMut(&S) -> bool,
	) -> Option<u64> {
		let state = &path[path.len() - 1];
		let state_h = h(state);
		if state_h == u64::MAX {
			return None;
		}
		// Test the bound before the goal. A goal above the bound may not be the cheapest one.
		let f = add(g, state_h);
		if f > bounds.current {
			bounds.next = bounds.next.min(f);
			return None;
		}
		if is_goal(state) {
			assert!(state_h == 0, "h overestimates: it is {} at the goal", state_h);
			return Some(g);
		}
		let mut successors = Vec::new();
		moves(state, &mut successors);
		for (next, cost) in successors {
			assert!(cost > 0, "zero-cost move: IDA* needs costs of 1 or more");
			assert_not_negative(cost);
			// A cheapest plan never returns to a state that is already on its path.
			if path.contains(&next) {
				continue;
			}
			path.push(next);
			if let Some(total) = visit(path, add(g, cost), bounds, moves, h, is_goal) {
				return Some(total);
			}
			path.pop();
		}
		None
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
