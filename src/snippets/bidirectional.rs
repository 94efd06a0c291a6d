#[allow(dead_code)]
pub mod bidirectional {
	//! Bidirectional search runs a BFS from the start and a BFS from the goal, until they meet.
	//!
	//! - Use when: every move costs 1, there is one goal state, and `plain_bfs` finds too many states.
	//!   Many queries with the same goal share their work. Small `Copy` states are the fastest.
	//! - Requires: `backward` must list exactly the states from which a forward move leads to the given
	//!   state. Its labels are not used. So if every move can be undone, pass the same function twice.
	//!   The call panics if its path needs a backward move that matches no forward move, or if one
	//!   side holds 2^30 states.
	//! - Time: about O(b^(d/2)) for b moves from each state and a distance of d.
	//! - Memory: each state is stored once, with 20 to 36 more bytes. To save time in later queries,
	//!   the goal's side may add a layer while it has fewer than about a million states. So it can
	//!   reach about b million states.
	//! - Solves: luogu_string_transform, practice_permutation_puzzle.
	//! - Do not edit: `StateSet`, or the order in which the layers grow. Your rules go in the moves.
	//!
	//! How it works: a layer is the set of states at one distance from an end. Each step expands the
	//! last layer of one side. If the sides have depths a and b and have not met, the distance is more
	//! than a + b. So the first meeting in the next step gives a shortest path. The side that has
	//! done less work goes next. The goal's side is kept between queries, and it is compared with the
	//! work of all the queries together. So it grows deeper, and later queries become cheaper.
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
	//! assert_eq!(path.distance, 3);
	//! assert_eq!(path.moves, ['D', 'A', 'D']);
	//! assert_eq!(path.states, [2, 4, 5, 10]);
	//!
	//! // The result is `None` if there is no path of at most `limit` moves.
	//! assert_eq!(search.solve(11, limit), None);
	//! ```
	use std::hash::{Hash, Hasher};
	use std::ops::Range;

	/// From this size on, the goal's side grows only if one query needs it. This limits the memory.
	const SHARING_LIMIT: usize = 1 << 20;

	/// A shortest path.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct MeetingPath<S, M> {
		/// The number of its moves.
		pub distance: u64,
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
		/// How many states the earlier queries have expanded on their own sides.
		earlier_work: usize,
	}

	impl<S: Clone + Eq + Hash, F, B> Bidirectional<S, F, B> {
		/// Prepares a search. `forward(state, out)` pushes (next state, label) for each move.
		/// `backward(state, out)` pushes (previous state, any label) for each move into `state`.
		pub fn new<M>(goal: S, forward: F, backward: B) -> Self
		where
			F: FnMut(&S, &mut Vec<(S, M)>),
			B: FnMut(&S, &mut Vec<(S, M)>),
		{
			Bidirectional { forward, backward, goal_side: Side::new(goal), earlier_work: 0 }
		}

		/// Finds a shortest path from `start` to the goal, if it has at most `limit` moves.
		#[track_caller]
		pub fn solve<M>(&mut self, start: S, limit: u64) -> Option<MeetingPath<S, M>>
		where
			F: FnMut(&S, &mut Vec<(S, M)>),
			B: FnMut(&S, &mut Vec<(S, M)>),
		{
			let mut start_side = Side::new(start);
			let meeting = self.meet(&mut start_side, limit);
			self.earlier_work += start_side.layer.start;
			let meeting = meeting?;
			let mut states = start_side.states_back_from(&meeting);
			states.reverse();
			states.pop(); // The other half also has the meeting state.
			states.extend(self.goal_side.states_back_from(&meeting));
			let distance = states.len() as u64 - 1;
			// An earlier query may have grown the goal's side beyond this query's limit.
			if distance > limit {
				return None;
			}
			// No labels are stored. The few that the path needs come from the forward moves.
			let mut moves = Vec::new();
			for pair in states.windows(2) {
				let mut successors = Vec::new();
				(self.forward)(&pair[0], &mut successors);
				match successors.into_iter().find(|(next, _)| *next == pair[1]) {
					Some((_, label)) => moves.push(label),
					None => panic!("a backward move matches no forward move"),
				}
			}
			Some(MeetingPath { distance, moves, states })
		}

		/// Grows the two sides until they share a state, and returns that state.
		fn meet<M>(&mut self, start_side: &mut Side<S>, limit: u64) -> Option<S>
		where
			F: FnMut(&S, &mut Vec<(S, M)>),
			B: FnMut(&S, &mut Vec<(S, M)>),
		{
			let goal_side = &mut self.goal_side;
			// The last query may have stopped inside a layer, but only whole layers give a proof.
			if goal_side.is_inside_layer {
				goal_side.expand_layer(&mut self.backward, &StateSet::new());
			}
			let start = &start_side.seen.states[0];
			if goal_side.seen.find(start, hash_of(start)).is_some() {
				return Some(start.clone());
			}
			while start_side.depth + goal_side.depth < limit {
				if start_side.layer.is_empty() || goal_side.layer.is_empty() {
					return None;
				}
				// Compare the total work that each side would have done after its next step.
				let work_from_goal = goal_side.seen.states.len();
				let mut work_from_starts = start_side.seen.states.len();
				if work_from_goal < SHARING_LIMIT {
					work_from_starts += self.earlier_work;
				}
				let meeting = if work_from_goal <= work_from_starts {
					goal_side.expand_layer(&mut self.backward, &start_side.seen)
				} else {
					start_side.expand_layer(&mut self.forward, &goal_side.seen)
				};
				if meeting.is_some() {
					return meeting;
				}
			}
			None
		}
	}

	/// The BFS from one end. States are numbered in the order in which they are found, so each layer
	/// is a range of numbers, and no queue is needed. The end itself is state 0.
	struct Side<S> {
		seen: StateSet<S>,
		parents: Vec<u32>,
		/// The states at distance `depth` that are not yet expanded.
		layer: Range<usize>,
		depth: u64,
		is_inside_layer: bool,
	}

	impl<S: Clone + Eq + Hash> Side<S> {
		fn new(end: S) -> Side<S> {
			let mut seen = StateSet::new();
			let hash = hash_of(&end);
			seen.insert(end, hash);
			Side { seen, parents: vec![0], layer: 0..1, depth: 0, is_inside_layer: false }
		}

		/// Finds the next layer. It stops early at a state that `other` holds, and returns that state.
		fn expand_layer<M>(
			&mut self,
			moves: &mut impl FnMut(&S, &mut Vec<(S, M)>),
			other: &StateSet<S>,
		) -> Option<S> {
			self.is_inside_layer = true;
			let mut successors = Vec::new();
			while !self.layer.is_empty() {
				let parent = self.layer.start;
				moves(&self.seen.states[parent], &mut successors);
				for (next, _label) in successors.drain(..) {
					let hash = hash_of(&next);
					if let Some(stored) = self.seen.insert(next, hash) {
						self.parents.push(parent as u32);
						if other.find(stored, hash).is_some() {
							return Some(stored.clone());
						}
					}
				}
				self.layer.start += 1;
			}
			self.layer.end = self.seen.states.len();
			self.depth += 1;
			self.is_inside_layer = false;
			None
		}

		/// Lists the states from one that this side has seen to the side's end.
		fn states_back_from(&self, state: &S) -> Vec<S> {
			let mut id = self.seen.find(state, hash_of(state)).unwrap();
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
	}

	/// A slot keeps the hash, so that different states are almost never compared.
	#[derive(Clone, Copy, PartialEq)]
	struct Slot {
		hash: u32,
		id: u32,
	}

	const EMPTY: Slot = Slot { hash: 0, id: u32::MAX };
	const MAX_STATES: usize = 1 << 30;

	impl<S: Eq> StateSet<S> {
		fn new() -> StateSet<S> {
			StateSet { states: Vec::new(), slots: vec![EMPTY; 16] }
		}

		/// Returns the number of a state.
		fn find(&self, state: &S, hash: u32) -> Option<usize> {
			let slot = self.slots[self.position(state, hash)];
			if slot == EMPTY {
				None
			} else {
				Some(slot.id as usize)
			}
		}

		/// Stores a new state and returns it. Returns `None` if the state was already there.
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

	fn hash_of<S: Hash>(state: &S) -> u32 {
		let mut hasher = WordHasher(0);
		state.hash(&mut hasher);
		hasher.finish() as u32
	}

	/// A hash function with one multiplication for every eight bytes. The standard one is much slower.
	struct WordHasher(u64);

	impl Hasher for WordHasher {
		#[inline]
		fn write_u64(&mut self, word: u64) {
			// Folding the two halves of the product lets every input bit change the low bits.
			let product = (self.0 ^ word) as u128 * 0x9E37_79B9_7F4A_7C15;
			self.0 = (product >> 64) as u64 ^ product as u64;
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
				for &byte in chunks.remainder() {
					word = (word << 8) | byte as u64;
				}
				self.write_u64(word);
			}
		}

		#[inline]
		fn finish(&self) -> u64 {
			self.0
		}
	}
}
