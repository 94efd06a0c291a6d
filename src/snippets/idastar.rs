#[allow(dead_code)]
pub mod idastar {
	//! A fast IDA* finds a cheapest plan. It changes one state in place, and uses no recursion.
	//!
	//! - Use when: there are too many states to store, and the answer is short or h is strong. To
	//!   move up from `plain_idastar` or `plain_deepening`, put your moves, h and goal test in the
	//!   methods of a `Puzzle`. Then call `idastar(&mut start, limit)`, and read `.moves`. For a state
	//!   of a few words, `idastar_batched` is faster. If the bound rules out most moves, write
	//!   `moves_within`.
	//! - Requires: h must never overestimate, so it must be 0 at a goal. A state whose h is
	//!   `u64::MAX` is never entered. A move of cost 0 panics. So does a search whose bound reaches
	//!   `u64::MAX`. `unmake` must undo `make`. As a spot check, the search panics if the h of the
	//!   start has changed after a round.
	//! - Time: there is one round for each different f, up to the answer or the limit. A round tries
	//!   every sequence of moves within its bound. With small costs, the last round takes most of the
	//!   time. If the costs vary widely, or if many sequences lead to the same state, use `astar`.
	//! - Memory: it stores only the moves of the states along one path. `idastar_batched` stores
	//!   up to 128 states and their children for each move of that path.
	//! - Solves: aoj_fifteen_puzzle, luogu_knight_spirit, poj_rotation_game, poj_booksort,
	//!   poj_addition_chains.
	//! - Do not edit: the searches. Put your moves and h in your `Puzzle`. If you must change the
	//!   search, edit `plain_idastar`.
	//!
	//! How it works: each round is a depth-first search that cuts off every state whose f = g + h is
	//! above a bound. The next bound is the lowest f that was cut off. So the first plan that is found
	//! is a cheapest one. `idastar` keeps its own stack, so a plan may be very long.
	//! `idastar_batched` expands up to 128 states of the same depth together. Its inner loop has no
	//! `if` that depends on f, so the processor makes fewer wrong guesses about branches.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::idastar::{idastar, idastar_batched, Puzzle};
	//!
	//! // A frog starts at 0 and wants to be at 4. It hops 5 forward or 3 back.
	//! #[derive(Clone, Copy)] // Only `idastar_batched` needs this line.
	//! struct Frog {
	//!     x: i64,
	//! }
	//!
	//! impl Puzzle for Frog {
	//!     type Move = i64;
	//!     fn h(&self) -> u64 {
	//!         (self.x - 4).abs() as u64 / 5
	//!     }
	//!     fn is_goal(&self) -> bool {
	//!         self.x == 4
	//!     }
	//!     fn moves(&self, _last: Option<i64>, out: &mut Vec<i64>) {
	//!         out.push(5);
	//!         out.push(-3);
	//!     }
	//!     fn make(&mut self, hop: i64) -> u64 {
	//!         self.x += hop;
	//!         1 // This is the cost of the move.
	//!     }
	//!     fn unmake(&mut self, hop: i64) {
	//!         self.x -= hop;
	//!     }
	//! }
	//!
	//! let mut start = Frog { x: 0 };
	//! let limit = 10;
	//! let plan = idastar(&mut start, limit).unwrap();
	//! assert_eq!(plan.cost, 4);
	//! assert_eq!(plan.moves, [5, 5, -3, -3]);
	//!
	//! // The result is `None` if every plan costs more than the limit.
	//! assert_eq!(idastar(&mut start, 3), None);
	//!
	//! // The batched search takes the moves as an array of a fixed size.
	//! let moves = |_frog: &Frog, _last: i64| [5, -3];
	//! assert_eq!(idastar_batched(start, limit, moves).unwrap().cost, 4);
	//! ```
	use std::fmt::Debug;

	/// The h of a state from which no goal can be reached.
	const DEAD: u64 = u64::MAX;

	/// A state that changes in place.
	pub trait Puzzle {
		/// A move must hold everything that `unmake` needs to take it back.
		type Move: Copy + Debug;

		/// Returns a lower bound on the cost to the nearest goal.
		fn h(&self) -> u64;

		/// Tells whether this state is a goal. The search asks only where h is 0.
		fn is_goal(&self) -> bool;

		/// Pushes the moves to try, in order. `out` arrives empty, so you may sort it or filter it.
		/// `last` is the move that was just made, so you can leave out the move that undoes it.
		fn moves(&self, last: Option<Self::Move>, out: &mut Vec<Self::Move>);

		/// `idastar` calls this in place of `moves`, and tells it how much of the bound is `left`.
		///
		/// It may leave out any move that cannot reach a goal for `left` or less, including the move's
		/// own cost. So a loop over sorted moves can stop early. If it leaves out a move, it must return
		/// true. The bound then rises by only 1. The search checks this only at the start, with `moves`.
		#[inline(always)]
		fn moves_within(
			&self,
			last: Option<Self::Move>,
			_left: u64,
			out: &mut Vec<Self::Move>,
		) -> bool {
			self.moves(last, out);
			false
		}

		/// Makes the move, and returns its cost.
		fn make(&mut self, step: Self::Move) -> u64;

		/// Takes back the move that was made last.
		fn unmake(&mut self, step: Self::Move);
	}

	/// A cheapest plan.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct Path<M> {
		/// The sum of the costs of its moves.
		pub cost: u64,
		/// The moves, from the first one to the last one.
		pub moves: Vec<M>,
		/// How many times the search expanded a state, in all rounds together.
		pub expanded: usize,
	}

	/// Finds a cheapest plan that costs at most `limit`. Ties follow the order of the moves.
	/// When the call returns, the state is the same as before.
	#[track_caller]
	pub fn idastar<P: Puzzle>(state: &mut P, limit: u64) -> Option<Path<P::Move>> {
		let mut bound = state.h();
		if bound == DEAD {
			return None;
		}
		if bound == 0 && state.is_goal() {
			return Some(Path { cost: 0, moves: Vec::new(), expanded: 0 });
		}
		let mut search = DepthFirst { levels: Vec::new(), expanded: 0 };
		let start_h = bound;
		while bound <= limit {
			assert_fits(bound);
			let outcome = search.round(state, bound);
			assert!(state.h() == start_h, "h of the start has changed: unmake does not undo make");
			match outcome {
				Outcome::Found(plan) => return Some(plan),
				Outcome::NextBound(next) => bound = next,
				Outcome::NoPlan => return None,
			}
		}
		None
	}

	/// How a round ends.
	enum Outcome<M> {
		Found(Path<M>),
		NextBound(u64),
		/// The round cut nothing off, so it has tried every sequence of moves.
		NoPlan,
	}

	/// A depth-first search with its own stack.
	struct DepthFirst<M> {
		/// There is a level for each depth. Levels are reused, so the search seldom asks for memory.
		levels: Vec<Level<M>>,
		expanded: usize,
	}

	/// What the search knows about one state on its path.
	struct Level<M> {
		moves: Vec<M>,
		/// The position in `moves` of the move that the path takes.
		taken: usize,
		g: u64,
	}

	impl<M: Copy + Debug> DepthFirst<M> {
		#[track_caller]
		#[inline(always)]
		fn round<P: Puzzle<Move = M>>(&mut self, state: &mut P, bound: u64) -> Outcome<M> {
			let DepthFirst { levels, expanded } = self;
			let mut lowest_cut_f: Option<u64> = None;
			let mut depth = 0;
			let mut level = enter(levels, depth, 0);
			let mut any_left_out = state.moves_within(None, bound, &mut level.moves);
			*expanded += 1;
			// This is the position of the next move to try.
			let mut position = 0;
			loop {
				while let Some(&step) = level.moves.get(position) {
					// A sum that does not fit stays at `u64::MAX`, which is above every bound.
					let g = level.g.saturating_add(make_checked(state, step));
					let h = state.h();
					let f = g.saturating_add(h);
					if f > bound {
						if h != DEAD {
							lowest_cut_f = Some(f.min(lowest_cut_f.unwrap_or(f)));
						}
						state.unmake(step);
						position += 1;
						continue;
					}
					level.taken = position;
					depth += 1;
					if h == 0 && state.is_goal() {
						let moves = take_back(state, &levels[..depth]);
						return Outcome::Found(Path { cost: g, moves, expanded: *expanded });
					}
					level = enter(levels, depth, g);
					any_left_out |= state.moves_within(Some(step), bound - g, &mut level.moves);
					*expanded += 1;
					position = 0;
				}
				// The current state has no more moves, so go back to its parent.
				if depth == 0 {
					break;
				}
				depth -= 1;
				level = &mut levels[depth];
				state.unmake(level.moves[level.taken]);
				position = level.taken + 1;
			}
			// The f of a move that was left out is not known, so it may be just above the bound.
			if any_left_out || lowest_cut_f == Some(bound + 1) {
				return Outcome::NextBound(bound + 1);
			}
			assert_none_left_out(state, level.moves.len());
			match lowest_cut_f {
				Some(f) => Outcome::NextBound(f),
				None => Outcome::NoPlan,
			}
		}
	}

	/// Prepares the level at this depth for a new state.
	#[inline(always)]
	fn enter<M>(levels: &mut Vec<Level<M>>, depth: usize, g: u64) -> &mut Level<M> {
		if depth >= levels.len() {
			levels.push(Level { moves: Vec::new(), taken: 0, g });
		}
		let level = &mut levels[depth];
		level.moves.clear();
		level.g = g;
		level
	}

	/// Unmakes the moves that the path takes, and returns them from the first one to the last one.
	fn take_back<P: Puzzle>(state: &mut P, path: &[Level<P::Move>]) -> Vec<P::Move> {
		let moves: Vec<P::Move> = path.iter().map(|level| level.moves[level.taken]).collect();
		for &step in moves.iter().rev() {
			state.unmake(step);
		}
		moves
	}

	/// This is a spot check of `moves_within`, which gave `count` moves at the start.
	#[track_caller]
	fn assert_none_left_out<P: Puzzle>(start: &P, count: usize) {
		let mut all_moves = Vec::new();
		start.moves(None, &mut all_moves);
		assert!(count >= all_moves.len(), "moves_within left out a move, but it returned false");
	}

	#[track_caller]
	#[inline(always)]
	fn make_checked<P: Puzzle>(state: &mut P, step: P::Move) -> u64 {
		let cost = state.make(step);
		assert!(cost > 0, "zero-cost move {:?}: IDA* needs costs of 1 or more", step);
		cost
	}

	#[track_caller]
	fn assert_fits(bound: u64) {
		assert!(bound < u64::MAX, "the plan's cost does not fit below u64::MAX");
	}

	/// The number of states that are expanded together.
	const BATCH: usize = 128;

	/// Does the same search for a small `Copy` state. It is faster when the moves are quick to make.
	///
	/// After the first move, `onward(state, last)` is called in place of `moves`. If a state has fewer
	/// than N moves, fill the array with a move that takes f above `limit`. The plan is a cheapest one.
	/// Ties follow the order of the moves only if all moves cost the same. The search stores up to
	/// 128·N states for each move of the plan.
	#[track_caller]
	pub fn idastar_batched<P: Puzzle + Copy, const N: usize>(
		state: P,
		limit: u64,
		mut onward: impl FnMut(&P, P::Move) -> [P::Move; N],
	) -> Option<Path<P::Move>> {
		let mut bound = state.h();
		if bound == DEAD {
			return None;
		}
		if bound == 0 && state.is_goal() {
			return Some(Path { cost: 0, moves: Vec::new(), expanded: 0 });
		}
		let mut first_moves = Vec::new();
		state.moves(None, &mut first_moves);
		let mut expanded = 0;
		while bound <= limit {
			assert_fits(bound);
			match batched_round(state, bound, &first_moves, &mut onward, &mut expanded) {
				Outcome::Found(plan) => return Some(plan),
				Outcome::NextBound(next) => bound = next,
				Outcome::NoPlan => return None,
			}
		}
		None
	}

	/// A state that a batched round has reached.
	#[derive(Clone, Copy)]
	struct Node<P, M> {
		state: P,
		/// The bound minus g.
		left: u64,
		last_move: M,
		/// The position of its parent in the parent's batch.
		parent: u8,
	}

	/// A layer holds the children of one batch. `nodes[start..end]` are the ones that are not finished,
	/// and the first `BATCH` of those are the layer's current batch.
	#[derive(Clone, Copy)]
	struct Layer {
		start: usize,
		end: usize,
	}

	/// This is a depth-first search in which a whole batch takes the place of one state.
	#[track_caller]
	fn batched_round<P: Puzzle + Copy, const N: usize>(
		state: P,
		bound: u64,
		first_moves: &[P::Move],
		onward: &mut impl FnMut(&P, P::Move) -> [P::Move; N],
		expanded: &mut usize,
	) -> Outcome<P::Move> {
		// The root has no last move. Any move can fill that field, because nothing reads it.
		let root = match first_moves.first() {
			Some(&last_move) => Node { state, left: bound, last_move, parent: 0 },
			None => return Outcome::NoPlan,
		};
		let mut cuts = Cuts { any: false, lowest_excess: u64::MAX };
		let mut nodes = vec![root; first_moves.len()];
		let kept = expand(&[root], |_| first_moves.iter().copied(), &mut nodes, &mut cuts);
		*expanded += 1;
		let mut layers = vec![Layer { start: 0, end: kept }];

		while let Some(&Layer { start, end }) = layers.last() {
			if start >= end {
				// This layer is finished, so the layer above goes on to its next batch.
				layers.pop();
				if let Some(above) = layers.last_mut() {
					above.start += BATCH;
				}
				continue;
			}
			let count = BATCH.min(end - start);
			if nodes.len() < end + count * N {
				nodes.resize(end + count * N, root);
			}
			let (used, room) = nodes.split_at_mut(end);
			let batch = &used[start..start + count];
			let is_goal = |node: &Node<P, P::Move>| node.state.h() == 0 && node.state.is_goal();
			if let Some(goal) = batch.iter().position(is_goal) {
				let cost = bound - batch[goal].left;
				let moves = moves_to(goal, &nodes, &layers);
				return Outcome::Found(Path { cost, moves, expanded: *expanded });
			}
			let kept = expand(batch, |node| onward(&node.state, node.last_move), room, &mut cuts);
			*expanded += count;
			layers.push(Layer { start: end, end: end + kept });
		}
		if cuts.any {
			Outcome::NextBound((bound + 1).saturating_add(cuts.lowest_excess))
		} else {
			Outcome::NoPlan
		}
	}

	/// Follows the parents back from a position in the last layer's batch.
	fn moves_to<P, M: Copy>(mut position: usize, nodes: &[Node<P, M>], layers: &[Layer]) -> Vec<M> {
		let mut moves = Vec::new();
		for layer in layers.iter().rev() {
			let node = &nodes[layer.start + position];
			moves.push(node.last_move);
			position = node.parent as usize;
		}
		moves.reverse();
		moves
	}

	/// What a batched round has cut off. Dead states do not count.
	struct Cuts {
		any: bool,
		/// The lowest f - (bound + 1).
		lowest_excess: u64,
	}

	/// Returns f - (bound + 1) for a child that needs `needed` when its parent has `left`.
	///
	/// For a child within the bound, the subtraction wraps around. The result then stands for an f of
	/// `u64::MAX` or more, as it does for a dead child. So neither can lower the next bound, and the
	/// caller needs no `if` to leave them out.
	#[inline(always)]
	fn excess(needed: u64, left: u64) -> u64 {
		needed.wrapping_sub(left + 1)
	}

	/// Writes the children that are within the bound to the front of `room`, and returns their number.
	/// As a separate function, this loop can keep all its values in registers.
	#[track_caller]
	#[inline(never)]
	fn expand<P: Puzzle + Copy, Moves: IntoIterator<Item = P::Move>>(
		batch: &[Node<P, P::Move>],
		mut moves_of: impl FnMut(&Node<P, P::Move>) -> Moves,
		room: &mut [Node<P, P::Move>],
		cuts: &mut Cuts,
	) -> usize {
		let mut kept = 0;
		let mut alive = 0;
		let mut lowest_excess = cuts.lowest_excess;
		for (parent, node) in batch.iter().enumerate() {
			for step in moves_of(node) {
				let mut state = node.state;
				let cost = make_checked(&mut state, step);
				let h = state.h();
				let needed = cost.saturating_add(h);
				// Every child is written. If it is not counted, the next child overwrites it.
				let left = node.left.wrapping_sub(cost);
				room[kept] = Node { state, left, last_move: step, parent: parent as u8 };
				kept += usize::from(needed <= node.left);
				alive += usize::from(h != DEAD);
				lowest_excess = excess(needed, node.left).min(lowest_excess);
			}
		}
		cuts.lowest_excess = lowest_excess;
		cuts.any |= kept < alive;
		kept
	}
}
