#[allow(dead_code)]
pub mod bfs {
	//! A fast breadth-first search (BFS) finds the fewest moves through any hashable states.
	//!
	//! - Use when: `plain_bfs` is too slow. The calls are the same, so only the import changes. The
	//!   answers are the same too, even when several paths are shortest. Small `Copy` states are the
	//!   fastest. If a state is a number below n, `dense_bfs` is faster still.
	//! - Requires: if no goal can be reached, the number of states must be finite. `bfs` panics if it
	//!   stores 2^29 states.
	//! - Time: O(e), where e is the number of moves tried.
	//! - Memory: `bfs` stores each state and its label once, with 12 to 36 more bytes. `distances`
	//!   stores a `HashMap`, and a second copy of the last two layers.
	//! - Solves: usaco_magic_squares, atcoder_puzzle_on_graph.
	//! - Do not edit: `StateSet`. If you must change the search, edit `plain_bfs`.
	//!
	//! How it works: the states are stored in one list, in the order in which they are found. So that
	//! list is also the queue. `StateSet` is a hash table that holds only positions in the list. A
	//! state is tested for being a goal as soon as it is found, which saves a whole layer.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::bfs::{bfs, distances, Distances};
	//!
	//! // Go from 1 to 10. Move A adds one, and move D doubles.
	//! let moves = |&x: &u32, out: &mut Vec<(u32, char)>| {
	//!     if x < 10 {
	//!         out.push((x + 1, 'A')); // (next state, label of the move)
	//!         out.push((x * 2, 'D'));
	//!     }
	//! };
	//! let is_goal = |&x: &u32| x == 10;
	//!
	//! // The result is `None` if no goal can be reached.
	//! let path = bfs([1], moves, is_goal).unwrap();
	//! assert_eq!(path.cost, 4);
	//! assert_eq!(path.moves, ['A', 'D', 'A', 'D']);
	//! assert_eq!(path.states, [1, 2, 4, 5, 10]);
	//!
	//! let distance: Distances<u32> = distances([1], moves);
	//! assert_eq!(distance[&8], 3);
	//! ```
	use std::collections::hash_map::{Entry, RandomState};
	use std::collections::{HashMap, VecDeque};
	use std::hash::{BuildHasher, Hash, Hasher};

	/// A shortest path.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct Path<S, M> {
		/// The number of its moves.
		pub cost: u64,
		/// The labels of its moves, in order.
		pub moves: Vec<M>,
		/// The states from a start to a goal. Both ends are included.
		pub states: Vec<S>,
	}

	/// The fewest moves from a start to each state that can be reached.
	pub type Distances<S> = HashMap<S, u64, FoldHasher>;

	/// Finds a shortest path from any start to any goal. If there are several, it takes the one
	/// whose start comes first, and then the one whose moves were pushed first.
	#[track_caller]
	pub fn bfs<S: Clone + Eq + Hash, M: Clone>(
		starts: impl IntoIterator<Item = S>,
		mut moves: impl FnMut(&S, &mut Vec<(S, M)>),
		mut is_goal: impl FnMut(&S) -> bool,
	) -> Option<Path<S, M>> {
		let mut seen = StateSet::new();
		for start in starts {
			seen.insert(start);
		}
		if let Some(goal) = seen.states.iter().find(|start| is_goal(start)) {
			return Some(Path { cost: 0, moves: Vec::new(), states: vec![goal.clone()] });
		}

		// For each state after the starts, this is the position of its parent and the move from there.
		let mut came_from: Vec<(u32, M)> = Vec::new();
		let mut successors = Vec::new();
		let mut parent = 0;
		while parent < seen.states.len() {
			moves(&seen.states[parent], &mut successors);
			for (next, label) in successors.drain(..) {
				if let Some(stored) = seen.insert(next) {
					came_from.push((parent as u32, label));
					if is_goal(stored) {
						return Some(path_to_last(&seen.states, &came_from));
					}
				}
			}
			parent += 1;
		}
		None
	}

	/// Returns the fewest moves from any start to each state that can be reached. The labels are
	/// not used, so they can be `()`.
	pub fn distances<S: Clone + Eq + Hash, M>(
		starts: impl IntoIterator<Item = S>,
		mut moves: impl FnMut(&S, &mut Vec<(S, M)>),
	) -> Distances<S> {
		let mut found = Distances::default();
		let mut queue = VecDeque::new();
		for start in starts {
			found.insert(start.clone(), 0);
			queue.push_back((start, 0));
		}
		let mut successors = Vec::new();
		while let Some((state, distance)) = queue.pop_front() {
			moves(&state, &mut successors);
			for (next, _label) in successors.drain(..) {
				if let Entry::Vacant(entry) = found.entry(next) {
					queue.push_back((entry.key().clone(), distance + 1));
					entry.insert(distance + 1);
				}
			}
		}
		found
	}

	/// Follows the parents back from the last state to a start.
	fn path_to_last<S: Clone, M: Clone>(found: &[S], came_from: &[(u32, M)]) -> Path<S, M> {
		let start_count = found.len() - came_from.len();
		let mut position = found.len() - 1;
		let mut moves = Vec::new();
		let mut states = vec![found[position].clone()];
		while position >= start_count {
			let (parent, label) = &came_from[position - start_count];
			position = *parent as usize;
			moves.push(label.clone());
			states.push(found[position].clone());
		}
		moves.reverse();
		states.reverse();
		Path { cost: moves.len() as u64, moves, states }
	}

	/// A hash set that keeps its states in a list, in the order in which they came.
	///
	/// `slots` is a table with linear probing, and an empty slot is 0. In any other slot, the low bits
	/// hold a position in the list plus one. The high bits hold a *tag*, which is a part of the hash.
	/// Two states are compared only if their tags are equal. The number of slots is a power of two,
	/// and at least half of them are empty.
	struct StateSet<S> {
		states: Vec<S>,
		slots: Vec<u32>,
		hasher: FoldHasher,
	}

	impl<S: Eq + Hash> StateSet<S> {
		fn new() -> StateSet<S> {
			StateSet { states: Vec::new(), slots: vec![0; 64], hasher: FoldHasher::default() }
		}

		/// Stores a new state and returns it. Returns `None` if the state was already there.
		#[inline(always)]
		#[track_caller]
		fn insert(&mut self, state: S) -> Option<&S> {
			let hash = self.hash(&state);
			let low_bits = self.slots.len() as u32 - 1;
			let tag = hash & !low_bits;
			let mut slot = (hash & low_bits) as usize;
			while self.slots[slot] != 0 {
				let position = (self.slots[slot] & low_bits) as usize - 1;
				if self.slots[slot] & !low_bits == tag && self.states[position] == state {
					return None;
				}
				slot = (slot + 1) & low_bits as usize;
			}
			self.states.push(state);
			self.slots[slot] = tag | self.states.len() as u32;
			if 2 * self.states.len() >= self.slots.len() {
				self.grow();
			}
			self.states.last()
		}

		#[inline(always)]
		fn hash(&self, state: &S) -> u32 {
			let mut hasher = self.hasher;
			state.hash(&mut hasher);
			hasher.finish() as u32
		}

		#[inline(never)]
		#[track_caller]
		fn grow(&mut self) {
			assert!(
				self.states.len() < 1 << 29,
				"too many states: the search can store fewer than 2^29"
			);
			let size = 4 * self.slots.len();
			self.slots.clear();
			self.slots.resize(size, 0);
			let low_bits = size as u32 - 1;
			for (position, state) in self.states.iter().enumerate() {
				let hash = self.hash(state);
				let mut slot = (hash & low_bits) as usize;
				while self.slots[slot] != 0 {
					slot = (slot + 1) & low_bits as usize;
				}
				self.slots[slot] = (hash & !low_bits) | (position as u32 + 1);
			}
		}
	}

	/// A hash function with one multiplication for every eight bytes. The standard one is much slower.
	/// It starts from a random seed, so nobody can prepare states that collide.
	#[derive(Clone, Copy, Debug)]
	pub struct FoldHasher(u64);

	impl Default for FoldHasher {
		fn default() -> FoldHasher {
			FoldHasher(RandomState::new().build_hasher().finish())
		}
	}

	impl BuildHasher for FoldHasher {
		type Hasher = FoldHasher;

		#[inline]
		fn build_hasher(&self) -> FoldHasher {
			*self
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
