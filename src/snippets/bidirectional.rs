#[allow(dead_code)]
pub mod bidirectional {
	//! Bidirectional search runs a BFS from the start and a BFS from the goal, until they meet.
	//!
	//! - Use when: every move costs 1, there is one goal state, and `bfs` finds too many states.
	//!   Small `Copy` states are the fastest. Queries with the same goal share the goal's side, which
	//!   grows until it holds about two million states. After that, only a query that needs it makes it
	//!   grow. If you want the distance of every state, one call of `distances` in `bfs` is faster.
	//! - Requires: `backward` must list exactly the states from which a forward move leads to the given
	//!   state. Its labels are not used. So if every move can be undone, pass the same function twice.
	//!   The search makes a spot check of this on the first states of each side, and panics if the
	//!   two disagree there. It also panics if one side holds 2^30 states.
	//! - Time: about O(b^(d/2)) for b moves from each state and a distance of d.
	//! - Memory: each state is stored once, with 20 to 36 more bytes.
	//! - Solves: luogu_string_transform, practice_permutation_puzzle.
	//! - Do not edit: `StateSet`, or the order in which the layers grow. Your rules go in the moves.
	//!
	//! How it works: a layer is the set of states at one distance from an end. Each step expands the
	//! last layer of one side. If the sides have depths a and b and have not met, the distance is more
	//! than a + b. So the first meeting in the next step gives a shortest path. The side that has
	//! done less work goes next. The goal's side is kept between queries. It grows by a further layer
	//! once the searches from the starts have done as much work. So hard queries make the next ones
	//! cheaper. That growth is spread over the hard queries, so an easy query stays easy.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::bidirectional::Bidirectional;
	//!
	//! // Reach 10. Move A adds one, and move D doubles.
	//! let forward = |&x: &i64, out: &mut Vec<(i64, char)>| {
	//!     out.push((x + 1, 'A')); // (next state, label of the move)
	//!     out.push((x * 2, 'D'));
	//! };
	//! let backward = |&x: &i64, out: &mut Vec<(i64, char)>| {
	//!     out.push((x - 1, 'A'));
	//!     if x % 2 == 0 {
	//!         out.push((x / 2, 'D'));
	//!     }
	//! };
	//! let mut search = Bidirectional::new(10, forward, backward);
	//!
	//! let limit = 20;
	//! let path = search.solve(2, limit).unwrap();
	//! assert_eq!(path.cost, 3);
	//! assert_eq!(path.moves, ['D', 'A', 'D']);
	//! assert_eq!(path.states, [2, 4, 5, 10]);
	//!
	//! // The result is `None` if there is no path of at most `limit` moves.
	//! assert_eq!(search.solve(11, limit), None);
	//! ```
	use std::collections::hash_map::RandomState;
	use std::hash::{BuildHasher, Hash, Hasher};
	use std::ops::Range;

	/// From this size on, the goal's side grows only if one query needs it. This limits the memory.
	const SHARING_LIMIT: usize = 2_000_000;
	/// In one query, the goal's side grows by at most this many times the work of the start's side.
	const SHARING_RATE: usize = 4;
	/// The spot check looks at up to this many states of each side.
	const FIRST_STATES: usize = 32;
	/// It tests this many moves from each side, in the first query. In a later query it tests one.
	const FIRST_TESTS: usize = 8;
	/// It tests one more move for each time that a side has expanded this many states.
	const WORK_PER_TEST: usize = 32;

	/// A shortest path.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct Path<S, M> {
		/// The number of its moves.
		pub cost: u64,
		/// The labels of its forward moves, in order.
		pub moves: Vec<M>,
		/// The states from the start to the goal. Both ends are included.
		pub states: Vec<S>,
	}

	/// A search for one goal, which answers queries from any number of starts.
	pub struct Bidirectional<S, F, B> {
		forward: F,
		backward: B,
		goal_side: Side<S>,
		is_first_query: bool,
		/// How many states the start's side has expanded in all the queries after the first.
		start_work: usize,
	}

	impl<S: Clone + Eq + Hash, F, B> Bidirectional<S, F, B> {
		/// Prepares a search. `forward(state, out)` pushes (next state, label) for each move.
		/// `backward(state, out)` pushes (previous state, any label) for each move into `state`.
		pub fn new<M>(goal: S, forward: F, backward: B) -> Self
		where
			F: FnMut(&S, &mut Vec<(S, M)>),
			B: FnMut(&S, &mut Vec<(S, M)>),
		{
			let goal_side = Side::new(goal, FoldHasher::seeded(), FIRST_TESTS);
			Bidirectional { forward, backward, goal_side, is_first_query: true, start_work: 0 }
		}

		/// Finds a shortest path from `start` to the goal, if it has at most `limit` moves.
		#[track_caller]
		pub fn solve<M>(&mut self, start: S, limit: u64) -> Option<Path<S, M>>
		where
			F: FnMut(&S, &mut Vec<(S, M)>),
			B: FnMut(&S, &mut Vec<(S, M)>),
		{
			let tests = if self.is_first_query { FIRST_TESTS } else { 1 };
			let mut start_side = Side::new(start, self.goal_side.seen.hasher, tests);
			let expanded_before = self.goal_side.expanded();
			let meeting = self.meet(&mut start_side, limit);
			if !self.is_first_query {
				self.start_work += start_side.expanded();
				self.share_work(expanded_before + SHARING_RATE * start_side.expanded(), limit);
			}
			self.is_first_query = false;

			let meeting = meeting?;
			let mut states = start_side.states_back_from(&meeting);
			states.reverse();
			states.pop(); // The other half also has the meeting state.
			states.extend(self.goal_side.states_back_from(&meeting));
			let cost = states.len() as u64 - 1;
			// An earlier query may have grown the goal's side beyond this query's limit.
			if cost > limit {
				return None;
			}
			// No labels are stored. The few that the path needs come from the forward moves.
			let mut moves = Vec::new();
			for pair in states.windows(2) {
				let mut successors = Vec::new();
				(self.forward)(&pair[0], &mut successors);
				match successors.into_iter().find(|(next, _)| *next == pair[1]) {
					Some((_, label)) => moves.push(label),
					None => panic!("a backward move has no forward move"),
				}
			}
			Some(Path { cost, moves, states })
		}

		/// Grows the two sides until they share a state of a shortest path, and returns that state.
		#[track_caller]
		fn meet<M>(&mut self, start_side: &mut Side<S>, limit: u64) -> Option<S>
		where
			F: FnMut(&S, &mut Vec<(S, M)>),
			B: FnMut(&S, &mut Vec<(S, M)>),
		{
			let goal_side = &mut self.goal_side;
			let start = &start_side.seen.states[0];
			if goal_side.seen.find(start, goal_side.seen.hash(start)).is_some() {
				return Some(start.clone());
			}
			let expanded_before = goal_side.expanded();
			let mut meeting = None;
			loop {
				assert!(
					start_side.passes_spot_check(&mut self.forward, &mut self.backward),
					"a forward move has no backward move"
				);
				assert!(
					goal_side.passes_spot_check(&mut self.backward, &mut self.forward),
					"a backward move has no forward move"
				);
				let is_exhausted = start_side.layer.is_empty() || goal_side.layer.is_empty();
				if meeting.is_some() || is_exhausted || start_side.depth + goal_side.depth >= limit
				{
					return meeting;
				}
				// Compare the work that each side would have done in this query after its next step.
				meeting = if goal_side.layer.end - expanded_before <= start_side.layer.end {
					goal_side.expand(&mut self.backward, usize::MAX, Some(start_side))
				} else {
					start_side.expand(&mut self.forward, usize::MAX, Some(goal_side))
				};
			}
		}

		/// Grows the goal's side for later queries, until it has expanded `total` states. Half a layer
		/// is of little use, so a layer begins only when `start_work` has paid for all of it.
		fn share_work<M>(&mut self, total: usize, limit: u64)
		where
			B: FnMut(&S, &mut Vec<(S, M)>),
		{
			let side = &mut self.goal_side;
			while side.expanded() < total && !side.layer.is_empty() {
				let is_paid = side.layer.end <= self.start_work;
				if !is_paid || side.depth >= limit || side.seen.states.len() >= SHARING_LIMIT {
					return;
				}
				side.expand(&mut self.backward, 1, None);
			}
		}
	}

	/// The BFS from one end. States are numbered in the order in which they are found, so each layer
	/// is a range of numbers, and no queue is needed. The end itself is state 0.
	struct Side<S> {
		seen: StateSet<S>,
		parents: Vec<u32>,
		/// The states at distance `depth` that are not yet expanded. Any states after them are the
		/// beginning of the next layer.
		layer: Range<usize>,
		depth: u64,
		/// The spot check has looked at the states below this number.
		checked_states: usize,
		tests_left: usize,
	}

	impl<S: Clone + Eq + Hash> Side<S> {
		fn new(end: S, hasher: FoldHasher, tests_left: usize) -> Side<S> {
			let mut seen = StateSet::new(hasher);
			let hash = seen.hash(&end);
			seen.insert(end, hash);
			Side { seen, parents: vec![0], layer: 0..1, depth: 0, checked_states: 0, tests_left }
		}

		fn expanded(&self) -> usize {
			self.layer.start
		}

		/// Expands the rest of the layer, but at most `most` states. If it finds states that `other`
		/// holds, it returns the one that is nearest to the other end.
		fn expand<M>(
			&mut self,
			moves: &mut impl FnMut(&S, &mut Vec<(S, M)>),
			most: usize,
			other: Option<&Side<S>>,
		) -> Option<S> {
			let mut meeting = None;
			let mut successors = Vec::new();
			for parent in self.layer.clone().take(most) {
				moves(&self.seen.states[parent], &mut successors);
				for (next, _label) in successors.drain(..) {
					let hash = self.seen.hash(&next);
					let stored = match self.seen.insert(next, hash) {
						Some(stored) => stored,
						None => continue,
					};
					self.parents.push(parent as u32);
					if let Some(other) = other {
						match other.seen.find(stored, hash) {
							Some(id) if id < other.layer.end => return Some(stored.clone()),
							// This state is in an unfinished layer, which is one move further away.
							Some(_) => meeting = Some(stored.clone()),
							None => {}
						}
					}
				}
				self.layer.start += 1;
				if self.expanded() % WORK_PER_TEST == 0 {
					self.tests_left += 1;
				}
			}
			if self.layer.is_empty() {
				self.layer.end = self.seen.states.len();
				self.depth += 1;
			}
			meeting
		}

		/// Tests that `opposite` undoes the moves from the next few states.
		fn passes_spot_check<M>(
			&mut self,
			moves: &mut impl FnMut(&S, &mut Vec<(S, M)>),
			opposite: &mut impl FnMut(&S, &mut Vec<(S, M)>),
		) -> bool {
			while self.tests_left > 0
				&& self.checked_states < self.seen.states.len().min(FIRST_STATES)
			{
				let state = &self.seen.states[self.checked_states];
				let mut successors = Vec::new();
				moves(state, &mut successors);
				// If there are more moves than tests, spread the tests over the whole list.
				let stride = successors.len() / (self.tests_left + 1) + 1;
				for (next, _label) in successors.iter().step_by(stride).take(self.tests_left) {
					let mut ways_back = Vec::new();
					opposite(next, &mut ways_back);
					if !ways_back.iter().any(|(back, _label)| back == state) {
						return false;
					}
					self.tests_left -= 1;
				}
				self.checked_states += 1;
			}
			true
		}

		/// Lists the states from one that this side has seen to the side's end.
		fn states_back_from(&self, state: &S) -> Vec<S> {
			let mut id = self.seen.find(state, self.seen.hash(state)).unwrap();
			let mut states = vec![state.clone()];
			while id != 0 {
				id = self.parents[id] as usize;
				states.push(self.seen.states[id].clone());
			}
			states
		}
	}

	/// A hash set that numbers its states. Unlike a `HashMap` beside a `Vec`, it stores each state
	/// once, and one hash serves the look-ups in both sides.
	struct StateSet<S> {
		states: Vec<S>,
		/// A table with linear probing. Its size is a power of two, and at least half of it is empty.
		slots: Vec<Slot>,
		hasher: FoldHasher,
	}

	/// A slot keeps the hash, so that different states are almost never compared.
	#[derive(Clone, Copy, PartialEq)]
	struct Slot {
		hash: u32,
		id: u32,
	}

	const EMPTY: Slot = Slot { hash: 0, id: u32::MAX };
	const MAX_STATES: usize = 1 << 30;

	impl<S: Eq + Hash> StateSet<S> {
		fn new(hasher: FoldHasher) -> StateSet<S> {
			StateSet { states: Vec::new(), slots: vec![EMPTY; 16], hasher }
		}

		#[inline]
		fn hash(&self, state: &S) -> u32 {
			let mut hasher = self.hasher;
			state.hash(&mut hasher);
			hasher.finish() as u32
		}

		/// Returns the number of a state.
		#[inline]
		fn find(&self, state: &S, hash: u32) -> Option<usize> {
			let slot = self.slots[self.position(state, hash)];
			if slot == EMPTY {
				None
			} else {
				Some(slot.id as usize)
			}
		}

		/// Stores a new state and returns it. Returns `None` if the state was already there.
		#[inline]
		fn insert(&mut self, state: S, hash: u32) -> Option<&S> {
			let position = self.position(&state, hash);
			if self.slots[position] != EMPTY {
				return None;
			}
			self.slots[position] = Slot { hash, id: self.states.len() as u32 };
			self.states.push(state);
			if 2 * self.states.len() > self.slots.len() {
				self.grow();
			}
			self.states.last()
		}

		/// Finds the slot that holds the state, or else the empty slot where it belongs.
		#[inline]
		fn position(&self, state: &S, hash: u32) -> usize {
			let mask = self.slots.len() - 1;
			let mut position = hash as usize & mask;
			loop {
				let slot = self.slots[position];
				if slot == EMPTY || (slot.hash == hash && self.states[slot.id as usize] == *state) {
					return position;
				}
				position = (position + 1) & mask;
			}
		}

		fn grow(&mut self) {
			assert!(self.states.len() < MAX_STATES, "one side of the search has 2^30 states");
			let mut slots = vec![EMPTY; 2 * self.slots.len()];
			let mask = slots.len() - 1;
			for &slot in self.slots.iter().filter(|&&slot| slot != EMPTY) {
				let mut position = slot.hash as usize & mask;
				while slots[position] != EMPTY {
					position = (position + 1) & mask;
				}
				slots[position] = slot;
			}
			self.slots = slots;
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
