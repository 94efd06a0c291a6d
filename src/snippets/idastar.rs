#[allow(dead_code)]
pub mod idastar {
	//! A fast IDA* finds a cheapest plan. A transposition table saves it from repeating its work.
	//!
	//! - Use when: there are too many states to store, and the answer is short or h is strong. To
	//!   move up from `plain_idastar`, change the import, and change the type of `out` to `Children`.
	//!   The plan stays the same. Small `Copy` states are the fastest. Do not put the last move into
	//!   the state, because the search itself skips a move that undoes it.
	//! - Requires: h must never overestimate. The search panics if h is not 0 at the goal that it
	//!   finds, or if the plan costs less than the bound. A state whose h is `u64::MAX` is never
	//!   entered, and a move of that cost is never made. Any other cost above 2^63 panics, and so
	//!   does a cost of 0. A plan may have 1000 moves, or fewer if its states do not fit in a stack of
	//!   1 MB. The search panics past that limit. If there may be no plan, pass a small `limit`.
	//! - Time: there is one round for each different f, up to the answer or the limit. With small
	//!   costs, the last round takes most of the time. If the costs vary widely, use `astar`.
	//! - Memory: it stores the states along one path, and a table of at most about 4 MB.
	//! - Solves: luogu_knight_spirit, poj_rotation_game, poj_booksort.
	//! - Do not edit: `Table` or `Gate`. Put your moves and h in the closures. If you must change the
	//!   search, edit `plain_idastar`.
	//!
	//! How it works: each round is a depth-first search that cuts off every state whose f = g + h is
	//! above a bound. The next bound is the lowest f that was cut off. So the first plan that is found
	//! is a cheapest one. `out.push` searches the child at once, and that calls `moves` again. So
	//! `moves` must be an `Fn`: to count its calls, use a `Cell`. The *budget* of a state is the bound
	//! minus g. The table remembers the budgets with which recent states were searched. If a state
	//! comes again with no larger budget, it is skipped.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::idastar::{idastar, Children};
	//!
	//! // A frog starts at 0 and wants to be at 4. It hops 5 forward or 3 back.
	//! let moves = |&x: &i64, out: &mut Children<i64>| {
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
	//!
	//! // To print the moves, give each one a label.
	//! let moves = |&x: &i64, out: &mut Children<i64, char>| {
	//!     for (hop, label) in [(5, 'F'), (-3, 'B')] {
	//!         // This test is optional. It pays if h is known before an expensive state is built.
	//!         if out.fits(1, h(&(x + hop))) {
	//!             out.push_labelled((x + hop, 1), label);
	//!         }
	//!     }
	//! };
	//! let plan = idastar(0, moves, h, is_goal, limit).unwrap();
	//! assert_eq!(plan.moves, ['F', 'F', 'B', 'B']);
	//! ```
	use std::collections::hash_map::RandomState;
	use std::collections::HashSet;
	use std::hash::{BuildHasher, Hash, Hasher};
	use std::iter::successors;
	use std::mem::size_of;

	/// A cheapest plan.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct Path<S, M = ()> {
		/// The sum of the costs of its moves.
		pub cost: u64,
		/// The labels of its moves, in order.
		pub moves: Vec<M>,
		/// The states from the start to a goal. Both ends are included.
		pub states: Vec<S>,
	}

	/// Finds a cheapest plan that costs at most `limit`. Ties follow the order of the moves.
	#[track_caller]
	pub fn idastar<S: Clone + Eq + Hash, M: Clone>(
		start: S,
		moves: impl Fn(&S, &mut Children<S, M>),
		mut h: impl FnMut(&S) -> u64,
		is_goal: impl FnMut(&S) -> bool,
		limit: u64,
	) -> Option<Path<S, M>> {
		let start_h = h(&start);
		if start_h == u64::MAX {
			return None;
		}
		let mut search = Search {
			moves: &moves,
			h,
			is_goal,
			table: Table::new(&start),
			stack_start: address_of(&start_h),
			lowest_excess: NOTHING_CUT,
			end: None,
		};
		let mut bound = start_h;
		while bound <= limit {
			assert!(bound < u64::MAX, "the plan's cost does not fit below u64::MAX");
			search.lowest_excess = NOTHING_CUT;
			search.visit(&start, None, bound, start_h);
			match search.end {
				Some(End::Goal { moves, states, budget, h }) => {
					assert!(h == 0, "h overestimates: it is {} at the goal", h);
					// The bound never rises above the cost of a cheapest plan.
					assert!(budget == 0, "h overestimates: a plan costs less than the bound");
					return Some(Path { cost: bound, moves, states });
				}
				Some(End::TooDeep { moves }) => {
					panic!("a path of {} moves is past the limit of `idastar`: use `astar`", moves)
				}
				None if search.lowest_excess == NOTHING_CUT => return None,
				None => bound = bound.saturating_add(search.lowest_excess + 1),
			}
		}
		None
	}

	/// This is the `out` that `moves` receives. `M` is the type of the labels, if there are any.
	pub struct Children<'a, S, M = ()> {
		search: &'a mut dyn Visit<S, M>,
		parent: &'a Node<'a, S, M>,
		grandparent: &'a S,
		budget: u64,
		lowest_excess: u64,
	}

	impl<S: Eq> Children<'_, S> {
		/// Makes a move to `next`, and searches on from there.
		#[inline(always)]
		#[track_caller]
		pub fn push(&mut self, (next, cost): (S, u64)) {
			self.push_labelled((next, cost), ());
		}
	}

	impl<S: Eq, M> Children<'_, S, M> {
		/// Does the same as `push`. If the plan makes this move, the label is in its `moves`.
		#[inline(always)]
		#[track_caller]
		pub fn push_labelled(&mut self, (next, cost): (S, u64), label: M) {
			let h = self.search.h(&next);
			if !self.fits(cost, h) {
				return;
			}
			// Skip a move that undoes the last move, or that changes nothing.
			if next == *self.grandparent || next == *self.parent.state {
				return;
			}
			if self.search.visit(&next, Some((self.parent, label)), self.budget - cost, h) {
				// The search has ended. With no budget, the remaining moves are cut off.
				self.budget = 0;
			}
		}

		/// Tells whether a move is within the bound. If it is not, you need not push it. `next_h` is
		/// the h of the state after the move, or any lower number.
		#[inline(always)]
		#[track_caller]
		pub fn fits(&mut self, cost: u64, next_h: u64) -> bool {
			assert!(cost > 0, "zero-cost move: IDA* needs costs of 1 or more");
			if cost > 1 << 63 {
				assert!(cost == u64::MAX, "the cost {} looks like a negative number", cost);
				return false;
			}
			let needed = cost.saturating_add(next_h);
			if needed <= self.budget {
				return true;
			}
			if next_h != u64::MAX {
				self.lowest_excess = self.lowest_excess.min(needed - self.budget - 1);
			}
			false
		}
	}

	/// The *excess* of a state that is cut off is f - bound - 1. So it is never as large as this.
	const NOTHING_CUT: u64 = u64::MAX;
	/// The search is recursive, and some judges give it a stack of only 1 MB.
	const MAX_MOVES: usize = 1000;
	const MAX_STACK_BYTES: usize = 800_000;

	/// The depth-first search. It is the same for all rounds.
	struct Search<'a, S, M, Moves, H, IsGoal> {
		moves: &'a Moves,
		h: H,
		is_goal: IsGoal,
		table: Table<S>,
		stack_start: usize,
		lowest_excess: u64,
		end: Option<End<S, M>>,
	}

	/// Why the search has ended.
	enum End<S, M> {
		Goal { moves: Vec<M>, states: Vec<S>, budget: u64, h: u64 },
		TooDeep { moves: usize },
	}

	/// This trait keeps the types of the closures out of the type `Children`.
	trait Visit<S, M> {
		fn h(&mut self, state: &S) -> u64;

		/// Searches on from a node whose f is within the bound. It tells whether the search has ended.
		fn visit(&mut self, state: &S, came_from: CameFrom<S, M>, budget: u64, h: u64) -> bool;
	}

	impl<S, M, Moves, H, IsGoal> Visit<S, M> for Search<'_, S, M, Moves, H, IsGoal>
	where
		S: Clone + Eq + Hash,
		M: Clone,
		Moves: Fn(&S, &mut Children<S, M>),
		H: FnMut(&S) -> u64,
		IsGoal: FnMut(&S) -> bool,
	{
		#[inline(always)]
		fn h(&mut self, state: &S) -> u64 {
			(self.h)(state)
		}

		#[inline(never)]
		fn visit(&mut self, state: &S, came_from: CameFrom<S, M>, budget: u64, h: u64) -> bool {
			let (depth, grandparent) = match came_from {
				Some((parent, _)) => (parent.depth + 1, parent.state),
				None => (0, state),
			};
			let node = Node { state, came_from, depth };
			if depth > MAX_MOVES
				|| self.stack_start.saturating_sub(address_of(&node)) > MAX_STACK_BYTES
			{
				// The table can miss a cycle. No cheapest plan has one, so that is no reason to stop.
				if !node.has_cycle() {
					self.end = Some(End::TooDeep { moves: depth });
				}
				return self.end.is_some();
			}
			// A state in the table is no goal, so a hit also saves the goal test.
			if budget > 0 && self.table.was_searched(state, budget, h) {
				return false;
			}
			if (self.is_goal)(state) {
				let (moves, states) = node.path();
				self.end = Some(End::Goal { moves, states, budget, h });
				return true;
			}
			// With no budget, every move is cut off. That cannot lower an excess of 0.
			if budget == 0 && self.lowest_excess == 0 {
				return false;
			}
			let moves = self.moves;
			let mut out = Children {
				search: self,
				parent: &node,
				grandparent,
				budget,
				lowest_excess: NOTHING_CUT,
			};
			moves(state, &mut out);
			self.lowest_excess = out.lowest_excess.min(self.lowest_excess);
			self.end.is_some()
		}
	}

	/// The end of the path that the search is on. Each node lies on the stack, in its own call.
	struct Node<'a, S, M> {
		state: &'a S,
		came_from: CameFrom<'a, S, M>,
		depth: usize,
	}

	/// The parent, and the label of the move from there. The start has no parent.
	type CameFrom<'a, S, M> = Option<(&'a Node<'a, S, M>, M)>;

	#[inline(always)]
	fn address_of<T>(local: &T) -> usize {
		local as *const T as usize
	}

	impl<S: Clone + Eq + Hash, M: Clone> Node<'_, S, M> {
		#[cold]
		fn has_cycle(&self) -> bool {
			let nodes = successors(Some(self), |node| Some(node.came_from.as_ref()?.0));
			let states: HashSet<&S> = nodes.map(|node| node.state).collect();
			states.len() <= self.depth
		}

		#[cold]
		fn path(&self) -> (Vec<M>, Vec<S>) {
			let mut moves = Vec::with_capacity(self.depth);
			let mut states = Vec::with_capacity(self.depth + 1);
			let mut node = self;
			states.push(node.state.clone());
			while let Some((parent, label)) = &node.came_from {
				moves.push(label.clone());
				states.push(parent.state.clone());
				node = parent;
			}
			moves.reverse();
			states.reverse();
			(moves, states)
		}
	}

	/// A table that does not fit in the processor's cache is no faster.
	const MAX_SLOTS: usize = 1 << 15;
	const MAX_TABLE_BYTES: usize = 4_000_000;

	/// The transposition table. Each state has one slot, where it replaces any other state.
	///
	/// A slot says that no goal lies within some budget of its state. That stays true in later
	/// rounds. The slot is written before the state is searched, which is safe: a path that comes back
	/// to the state during that search has a cycle.
	struct Table<S> {
		slots: Vec<Slot<S>>,
		hasher: FoldHasher,
		writes: usize,
		/// A state whose f equals the bound has little below it, so only frequent hits pay.
		gate_at_bound: Gate,
		gate_below_bound: Gate,
	}

	#[derive(Clone)]
	struct Slot<S> {
		state: S,
		budget: u64,
	}

	impl<S: Clone + Eq + Hash> Table<S> {
		/// The table starts tiny, so that an easy search stays cheap. A slot with no budget is unused.
		fn new(start: &S) -> Table<S> {
			Table {
				slots: vec![Slot { state: start.clone(), budget: 0 }; 16],
				hasher: FoldHasher::seeded(),
				writes: 0,
				gate_at_bound: Gate::new(24, 256),
				gate_below_bound: Gate::new(16, 4096),
			}
		}

		/// Tells whether the state is known to have been searched with at least this budget. If it is
		/// not, the table may remember it.
		#[inline(always)]
		fn was_searched(&mut self, state: &S, budget: u64, h: u64) -> bool {
			let gate =
				if h == budget { &mut self.gate_at_bound } else { &mut self.gate_below_bound };
			if !gate.is_open() {
				return false;
			}
			let mut hasher = self.hasher;
			state.hash(&mut hasher);
			let index = hasher.finish() as usize & (self.slots.len() - 1);
			let slot = &mut self.slots[index];
			if slot.state == *state && budget <= slot.budget {
				gate.hits += 1;
				return true;
			}
			slot.state.clone_from(state);
			slot.budget = budget;
			self.writes += 1;
			if self.writes == self.slots.len() {
				self.grow(state);
			}
			false
		}

		/// Doubles the table. Each slot is copied to both halves, so every state is still found.
		#[cold]
		fn grow(&mut self, typical_state: &S) {
			let mut contents = ByteCounter(0);
			typical_state.hash(&mut contents);
			let slot_bytes = size_of::<Slot<S>>() + contents.0;
			if 2 * self.slots.len() <= MAX_SLOTS.min(MAX_TABLE_BYTES / slot_bytes) {
				self.slots.extend_from_within(..);
			}
		}
	}

	/// After a trial with too few hits, the look-ups pause for as long as this many trials.
	const PAUSE: u32 = 64;

	/// A gate stops the look-ups for a while when too few of them find their state.
	struct Gate {
		/// The number of look-ups in one trial.
		trial: u32,
		least_hits: u32,
		hits: u32,
		/// It counts down through a pause, if there is one, and then through a trial.
		states_left: u32,
	}

	impl Gate {
		fn new(least_hits: u32, trial: u32) -> Gate {
			Gate { trial, least_hits, hits: 0, states_left: trial }
		}

		#[inline(always)]
		fn is_open(&mut self) -> bool {
			if self.states_left == 0 {
				let pause = if self.hits < self.least_hits { PAUSE * self.trial } else { 0 };
				self.states_left = pause + self.trial;
				self.hits = 0;
			}
			self.states_left -= 1;
			self.states_left < self.trial
		}
	}

	/// This hasher measures a state. Unlike `size_of`, it sees the contents of a `Vec` or a `String`.
	struct ByteCounter(usize);

	impl Hasher for ByteCounter {
		fn write(&mut self, bytes: &[u8]) {
			self.0 += bytes.len();
		}

		fn finish(&self) -> u64 {
			self.0 as u64
		}
	}

	/// A hash function with one multiplication for every eight bytes. The standard one is much slower.
	/// It starts from a random seed, so nobody can prepare states that collide.
	#[derive(Clone, Copy, Debug)]
	struct FoldHasher(u64);

	impl FoldHasher {
		fn seeded() -> FoldHasher {
			FoldHasher(RandomState::new().build_hasher().finish())
		}
	}

	impl Hasher for FoldHasher {
		#[inline]
		fn write_u64(&mut self, word: u64) {
			self.0 = fold(self.0 ^ word);
		}

		#[inline]
		fn write(&mut self, bytes: &[u8]) {
			let mut chunks = bytes.chunks_exact(8);
			for chunk in &mut chunks {
				let mut word = [0; 8];
				word.copy_from_slice(chunk);
				self.write_u64(u64::from_le_bytes(word));
			}
			if !chunks.remainder().is_empty() {
				let mut word = 0;
				for &byte in chunks.remainder().iter().rev() {
					word = (word << 8) | byte as u64;
				}
				self.write_u64(word);
			}
		}

		#[inline]
		fn finish(&self) -> u64 {
			fold(self.0)
		}
	}

	/// Joins the two halves of a product, so that every bit of `word` can change every bit.
	#[inline]
	fn fold(word: u64) -> u64 {
		let product = word as u128 * 0x9E37_79B9_7F4A_7C15;
		(product >> 64) as u64 ^ product as u64
	}
}
