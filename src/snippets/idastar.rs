#[allow(dead_code)]
pub mod idastar {
	//! A cheapest plan by IDA*: depth-first searches under a rising bound on f = g + h.
	//!
	//! - Use when: there are too many states to store, and the answer is short or h is strong.
	//!   `idastar_batched` is the faster call for a state of a few words, and
	//!   `Puzzle::moves_within` pays where the budget rules out most moves.
	//! - Requires: h never overestimates, so it is 0 at a goal. A state whose h is `u64::MAX` is
	//!   dead, and dropped. Every move costs at least 1: a zero-cost move panics, as does a plan
	//!   that must cost `u64::MAX` or more.
	//! - Time: a round for each different f up to the answer, or up to `limit` if there is none;
	//!   a round tries every move sequence within its bound. With small whole costs the last round
	//!   outweighs the rest. Where costs vary widely each round adds one sequence, and the time is
	//!   quadratic in their number: use `astar` there, and where many sequences lead to few states.
	//! - Memory: the moves along one path. There is no recursion.
	//! - Solves: aoj_fifteen_puzzle, usaco_magic_squares, luogu_knight_spirit, poj_rotation_game,
	//!   poj_booksort, poj_addition_chains.
	//! - Do not edit: the loops. Moves and h go in your `Puzzle`; `plain_idastar` is the one to edit.
	//!
	//! ```
	//! use astar_kit::idastar::{idastar, idastar_batched, Puzzle};
	//!
	//! #[derive(Clone, Copy)] // only for idastar_batched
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
	//! assert_eq!(idastar_batched(Frog(0), 10, |_frog, _last| [5, -3]).unwrap().cost, 4);
	//! ```
	use std::fmt::Debug;

	/// The h of a state that can reach no goal.
	const DEAD: u64 = u64::MAX;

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
		/// What `idastar` calls in place of `moves`, told the budget that is `left`. It may leave
		/// out any move that cannot lead to a goal for that much, its own cost included, so a
		/// sorted list can stop early. It must then give `true`, and the bound rises by just 1.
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
		let (mut bound, mut expanded) = (Some(state.h()).filter(|&h| h != DEAD)?, 0);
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
			let mut any_left_out = state.moves_within(None, bound, &mut moves);
			expanded += 1;
			loop {
				while let Some(&step) = moves.get(next) {
					let cost = state.make(step);
					assert!(cost > 0, "zero-cost move {:?}: IDA* needs costs of 1 or more", step);
					let h = state.h();
					let f = g.saturating_add(cost).saturating_add(h);
					if f > bound {
						if h != DEAD {
							least_cut = Some(f.min(least_cut.unwrap_or(f)));
						}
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
					any_left_out |= state.moves_within(Some(step), bound - g, &mut moves);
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
			// If nothing was cut off either, every sequence has been tried.
			bound = if any_left_out { bound + 1 } else { least_cut? };
		}
		None
	}

	/// The same search for a small `Copy` state, and faster where moves are cheap: it expands
	/// many states of one depth in a row, so no branch depends on f.
	///
	/// After the first move, `onward(state, last)` takes the place of `moves`. Pad its array
	/// with a move that lifts f past `limit`. The plan is a cheapest one; it is the first in move
	/// order if all moves cost the same. Memory: up to 128 N states for each move on the path.
	#[track_caller]
	pub fn idastar_batched<P: Puzzle + Copy, const N: usize>(
		state: P,
		limit: u64,
		mut onward: impl FnMut(&P, P::Move) -> [P::Move; N],
	) -> Option<Plan<P::Move>> {
		const BATCH: usize = 128;
		let mut bound = Some(state.h()).filter(|&h| h != DEAD)?;
		let (mut expanded, mut first_moves) = (0, Vec::new());
		if bound == 0 && state.is_goal() {
			return Some(Plan { cost: 0, moves: Vec::new(), expanded });
		}
		state.moves(None, &mut first_moves);
		while bound <= limit {
			assert!(bound < u64::MAX, "the plan's cost does not fit below u64::MAX");
			let root = Node { state, left: bound, step: *first_moves.first()?, parent: 0 };
			let (mut nodes, mut least_gap) = (vec![root; first_moves.len()], u64::MAX);
			let (kept, mut any_cut) =
				expand(&[root], |_| first_moves.iter().copied(), &mut nodes, &mut least_gap);
			// For each depth: where the batch in hand starts in `nodes`, and where the depth ends.
			let mut depths = vec![(0, kept)];
			expanded += 1;
			while let Some(&(start, end)) = depths.last() {
				if start >= end {
					depths.pop();
					depths.iter_mut().rev().take(1).for_each(|above| above.0 += BATCH);
					continue;
				}
				let count = BATCH.min(end - start);
				nodes.resize(nodes.len().max(end + count * N), root);
				let (batch, room) = nodes[start..].split_at_mut(end - start);
				let is_goal = |node: &Node<P, _>| node.state.h() == 0 && node.state.is_goal();
				if let Some(mut place) = batch[..count].iter().position(is_goal) {
					let (cost, mut moves) = (bound - batch[place].left, Vec::new());
					for &(start, _) in depths.iter().rev() {
						moves.push(nodes[start + place].step);
						place = nodes[start + place].parent as usize;
					}
					moves.reverse();
					return Some(Plan { cost, moves, expanded });
				}
				let moves_of = |node: &Node<P, _>| onward(&node.state, node.step);
				let (kept, cut) = expand(&batch[..count], moves_of, room, &mut least_gap);
				depths.push((end, end + kept));
				any_cut |= cut;
				expanded += count;
			}
			bound = Some((bound + 1).saturating_add(least_gap)).filter(|_| any_cut)?;
		}
		None
	}

	#[derive(Clone, Copy)]
	struct Node<P, M> {
		state: P,
		/// The bound less g.
		left: u64,
		step: M,
		/// A place in the batch one depth up.
		parent: u8,
	}

	/// Writes the children within the bound to the front of `room`, and counts them; and says
	/// whether it cut off one that is not dead.
	/// `least_gap` falls to f - (bound + 1) for a child cut off; for one kept that wraps to the top.
	#[track_caller]
	#[inline(never)] // on its own, the loop keeps its values in registers
	fn expand<P: Puzzle + Copy, Moves: IntoIterator<Item = P::Move>>(
		batch: &[Node<P, P::Move>],
		mut moves_of: impl FnMut(&Node<P, P::Move>) -> Moves,
		room: &mut [Node<P, P::Move>],
		least_gap: &mut u64,
	) -> (usize, bool) {
		let (mut kept, mut alive) = (0, 0);
		for (parent, node) in batch.iter().enumerate() {
			for step in moves_of(node) {
				let mut state = node.state;
				let cost = state.make(step);
				assert!(cost > 0, "zero-cost move {:?}: IDA* needs costs of 1 or more", step);
				let (h, left) = (state.h(), node.left.wrapping_sub(cost));
				let needed = cost.saturating_add(h);
				room[kept] = Node { state, left, step, parent: parent as u8 };
				kept += (needed <= node.left) as usize; // or else the next child overwrites it
				alive += (h != DEAD) as usize;
				*least_gap = needed.wrapping_sub(node.left + 1).min(*least_gap);
			}
		}
		(kept, kept < alive)
	}
}
