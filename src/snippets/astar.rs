#[allow(dead_code)]
pub mod astar {
	//! A fast A* finds a cheapest path through any hashable states.
	//!
	//! - Use when: `plain_astar` is too slow, and the states fit in memory. Small `Copy` states are
	//!   the fastest. The call `astar` is the same as in `plain_astar`, so only the import changes.
	//!   With h = 0 the search is Dijkstra's algorithm, and `distances` runs it to every state. Call
	//!   `explore` to limit the cost or the work. If every move costs 1 and you have no h, use `bfs`.
	//! - Requires: h must never overestimate the cost to the nearest goal. It does not have to be
	//!   consistent. `astar` panics if h is not 0 at the goal that it finds. A state whose h is
	//!   `u64::MAX` is never entered, and a move of that cost is never made. Any other cost goes from 0
	//!   to 2^63. It panics otherwise, or if the answer does not fit below `u64::MAX`, or if it stores
	//!   2^29 states. If no goal can be reached, the number of states must be finite.
	//! - Time: O(e log e) for e moves tried. It is O(e) if h is consistent and each move raises f by
	//!   less than 1024. An inconsistent h can make the search expand a state again.
	//! - Memory: it stores each state once, with 21 to 29 more bytes. Each push into the open set
	//!   takes 4 to 16 bytes. `distances` needs about twice as much while it makes its table.
	//! - Solves: cses_swap_game.
	//! - Do not edit: `BucketQueue` or `StateIndex`. Put your moves, limits and h in the closures. If
	//!   you must change the search itself, edit `plain_astar`.
	//!
	//! How it works: the loop in `search` is the textbook's A*, with two faster containers.
	//! `StateIndex` is a hash table that holds only node numbers, so each state is stored once.
	//! `BucketQueue` has one bucket for each f just above the current one, so most pushes and pops
	//! need no heap.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::astar::{astar, distances, explore, Distances};
	//!
	//! // Go from 1 or 3 to 14. Adding one costs 1, and doubling costs 2.
	//! let starts = [1, 3];
	//! let moves = |&x: &u32, out: &mut Vec<(u32, u64)>| {
	//!     out.push((x + 1, 1)); // (next state, cost of the move)
	//!     out.push((x * 2, 2));
	//! };
	//! let h = |&x: &u32| if x == 14 { 0 } else { 1 };
	//! let is_goal = |&x: &u32| x == 14;
	//!
	//! // The result is `None` if no goal can be reached.
	//! let path = astar(starts, moves, h, is_goal).unwrap();
	//! assert_eq!(path.cost, 5);
	//! assert_eq!(path.states, [3, 6, 7, 14]);
	//!
	//! // The table of all costs needs a finite number of states.
	//! let moves_up_to_20 = |&x: &u32, out: &mut Vec<(u32, u64)>| {
	//!     if x < 20 {
	//!         moves(&x, out);
	//!     }
	//! };
	//! let cost: Distances<u32> = distances(starts, moves_up_to_20);
	//! assert_eq!(cost[&14], 5);
	//!
	//! // Find every number that at most three doublings reach from 1. Here the moves also get g.
	//! let moves = |&x: &u32, g: u64, out: &mut Vec<(u32, u64)>| {
	//!     if g < 3 {
	//!         out.push((x * 2, 1));
	//!     }
	//! };
	//! let h = |_: &u32| 0;
	//! let is_goal = |_: &u32| false;
	//! let explored = explore([1], moves, h, is_goal);
	//! assert_eq!(explored.cost(&8), Some(3));
	//! assert_eq!(explored.cost(&16), None);
	//! assert_eq!(explored.path(&4).unwrap(), [1, 2, 4]);
	//! assert_eq!(explored.iter().count(), 4); // Each item is a state and its cost.
	//! assert_eq!(explored.stopped_at(), None); // No goal was popped.
	//! ```
	use std::cmp::Reverse;
	use std::collections::hash_map::RandomState;
	use std::collections::{BinaryHeap, HashMap};
	use std::hash::{BuildHasher, Hash, Hasher};
	use std::mem::swap;

	/// A cheapest path.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct Path<S> {
		/// The sum of the costs of its moves.
		pub cost: u64,
		/// The states from a start to a goal. Both ends are included.
		pub states: Vec<S>,
	}

	/// The least cost from a start to each state that can be reached.
	pub type Distances<S> = HashMap<S, u64, FoldHasher>;

	/// Finds a cheapest path from any start to any goal.
	///
	/// `moves(state, out)` pushes `(next state, cost)` for each move. The search calls `h` for
	/// each new or cheaper path to a state, and `is_goal` at each pop.
	#[track_caller]
	pub fn astar<S: Clone + Eq + Hash>(
		starts: impl IntoIterator<Item = S>,
		mut moves: impl FnMut(&S, &mut Vec<(S, u64)>),
		mut h: impl FnMut(&S) -> u64,
		is_goal: impl FnMut(&S) -> bool,
	) -> Option<Path<S>> {
		let moves_with_g = |state: &S, _g: u64, out: &mut Vec<(S, u64)>| moves(state, out);
		let explored = search(starts, moves_with_g, &mut h, is_goal);
		let goal = explored.stop?;
		let goal_h = h(&explored.nodes[goal].state);
		assert!(goal_h == 0, "h overestimates: it is {} at the goal", goal_h);
		Some(Path { cost: explored.nodes[goal].cost(), states: explored.states_to(goal) })
	}

	/// Runs Dijkstra's algorithm, and returns the least cost from any start to every state.
	#[track_caller]
	pub fn distances<S: Clone + Eq + Hash>(
		starts: impl IntoIterator<Item = S>,
		mut moves: impl FnMut(&S, &mut Vec<(S, u64)>),
	) -> Distances<S> {
		let moves_with_g = |state: &S, _g: u64, out: &mut Vec<(S, u64)>| moves(state, out);
		let nodes = search(starts, moves_with_g, |_state| 0, |_state| false).nodes;
		let mut table = Distances::with_capacity_and_hasher(nodes.len(), FoldHasher::default());
		for node in nodes {
			let cost = node.cost();
			table.insert(node.state, cost);
		}
		table
	}

	/// Runs the same search as `astar`, and keeps everything that it found.
	///
	/// It ends when `stop` is true for a popped state, or when no state is left. To limit the cost,
	/// let `moves(state, g, out)` push nothing when g is too large. Either h must be consistent,
	/// or it must never overestimate the cost to a state where `stop` can be true.
	#[track_caller]
	pub fn explore<S: Clone + Eq + Hash>(
		starts: impl IntoIterator<Item = S>,
		moves: impl FnMut(&S, u64, &mut Vec<(S, u64)>),
		h: impl FnMut(&S) -> u64,
		stop: impl FnMut(&S) -> bool,
	) -> Explored<S> {
		let mut explored = search(starts, moves, h, stop);
		if let Some(stop) = explored.stop {
			explored.mark_final_costs(stop);
		}
		explored
	}

	/// A larger h counts as this, so that f still sorts the states. A lower h is always safe.
	const MAX_H: u64 = 1 << 63;

	/// The A* loop.
	#[track_caller]
	#[inline(always)]
	fn search<S: Eq + Hash>(
		starts: impl IntoIterator<Item = S>,
		mut moves: impl FnMut(&S, u64, &mut Vec<(S, u64)>),
		mut h: impl FnMut(&S) -> u64,
		mut stop: impl FnMut(&S) -> bool,
	) -> Explored<S> {
		let mut nodes: Vec<Node<S>> = Vec::new();
		let mut parents: Vec<u32> = Vec::new();
		let mut is_open: Vec<bool> = Vec::new();
		let mut index = StateIndex::new();
		let mut open = BucketQueue::default();

		// The first round relaxes the starts, as moves of cost 0 that come from no node.
		let mut successors: Vec<(S, u64)> = starts.into_iter().map(|start| (start, 0)).collect();
		let mut parent = NO_PARENT;
		let mut parent_g: u64 = 0;
		let last = loop {
			index.reserve(successors.len(), &nodes);
			for (state, cost) in successors.drain(..) {
				if cost > 1 << 63 {
					assert!(cost == u64::MAX, "the cost {} looks like a negative number", cost);
					continue;
				}
				let g = parent_g.saturating_add(cost);
				let hash = index.hash(&state);
				let found = index.find(&state, hash, &nodes);
				if matches!(found, Ok(id) if nodes[id].g <= g) {
					continue;
				}
				let estimate = h(&state);
				if estimate == u64::MAX {
					continue;
				}
				let id = match found {
					Ok(id) => {
						nodes[id] = Node { state, g };
						parents[id] = parent;
						is_open[id] = true;
						id
					}
					Err(empty_slot) => {
						index.insert(empty_slot, hash, nodes.len());
						nodes.push(Node { state, g });
						parents.push(parent);
						is_open.push(true);
						nodes.len() - 1
					}
				};
				open.push(g.saturating_add(estimate.min(MAX_H)), id);
			}

			let id = match open.pop() {
				Some(id) => id,
				None => break None,
			};
			// Lazy deletion: an improved state has several entries, and only the first one counts.
			if !is_open[id] {
				continue;
			}
			is_open[id] = false;
			let node = &nodes[id];
			if stop(&node.state) {
				break Some(id);
			}
			moves(&node.state, node.g, &mut successors);
			parent = id as u32;
			parent_g = node.g;
		};
		Explored { nodes, parents, is_open, index, stop: last, is_final: Vec::new() }
	}

	/// The result of `explore`.
	///
	/// If the search did not stop, it knows the least cost of every state. If it stopped, it knows
	/// the costs on the path to that state, and each cost that is not above the g of any open state.
	/// With h = 0, this includes every popped state. A question about any other state panics.
	pub struct Explored<S> {
		nodes: Vec<Node<S>>,
		parents: Vec<u32>,
		/// A node is open from its push until its next pop.
		is_open: Vec<bool>,
		index: StateIndex,
		stop: Option<usize>,
		/// After a stop, it tells which nodes have their least cost.
		is_final: Vec<bool>,
	}

	const STOPPED_TOO_EARLY: &str = "the search stopped before it could answer this question. \
		Use a `stop` that is never true. To limit the cost, let `moves` push nothing when g is too large.";

	impl<S: Clone + Eq + Hash> Explored<S> {
		/// Returns the state for which `stop` was true, if there was one.
		pub fn stopped_at(&self) -> Option<&S> {
			self.stop.map(|id| &self.nodes[id].state)
		}

		/// Returns the least cost of `state`, or `None` if there is no path to it.
		#[track_caller]
		pub fn cost(&self, state: &S) -> Option<u64> {
			let id = self.final_node(state)?;
			Some(self.nodes[id].cost())
		}

		/// Returns a cheapest path from a start to `state`, with both ends, or `None` if there is none.
		#[track_caller]
		pub fn path(&self, state: &S) -> Option<Vec<S>> {
			let id = self.final_node(state)?;
			self.nodes[id].assert_cost_fits();
			Some(self.states_to(id))
		}

		/// Lists each state that can be reached, with its least cost. It panics if the search stopped.
		#[track_caller]
		pub fn iter(&self) -> impl Iterator<Item = (&S, u64)> {
			assert!(self.stop.is_none(), "{}", STOPPED_TOO_EARLY);
			self.nodes.iter().map(|node| (&node.state, node.cost()))
		}

		#[track_caller]
		fn final_node(&self, state: &S) -> Option<usize> {
			let node = self.index.find(state, self.index.hash(state), &self.nodes).ok();
			if self.stop.is_some() {
				assert!(matches!(node, Some(id) if self.is_final[id]), "{}", STOPPED_TOO_EARLY);
			}
			node
		}

		fn states_to(&self, end: usize) -> Vec<S> {
			let mut states = Vec::new();
			let mut id = end as u32;
			while id != NO_PARENT {
				states.push(self.nodes[id as usize].state.clone());
				id = self.parents[id as usize];
			}
			states.reverse();
			states
		}

		#[track_caller]
		fn mark_final_costs(&mut self, stop: usize) {
			// A cheaper path must pass through an open state, so it costs at least the least open g.
			let mut least_open_g = self.nodes[stop].cost();
			for (node, &is_open) in self.nodes.iter().zip(&self.is_open) {
				if is_open {
					least_open_g = least_open_g.min(node.g);
				}
			}
			self.is_final = self.nodes.iter().map(|node| node.g <= least_open_g).collect();

			// Each part of a cheapest path is a cheapest path too.
			let mut id = stop as u32;
			while id != NO_PARENT {
				self.is_final[id as usize] = true;
				id = self.parents[id as usize];
			}
		}
	}

	/// A state, and the cost of the best path to it so far. Every look-up reads both.
	struct Node<S> {
		state: S,
		g: u64,
	}

	impl<S> Node<S> {
		#[track_caller]
		fn cost(&self) -> u64 {
			self.assert_cost_fits();
			self.g
		}

		/// Sums stop at `u64::MAX` during the search. Such a g must never reach the user as a cost.
		#[track_caller]
		fn assert_cost_fits(&self) {
			assert!(self.g < u64::MAX, "the path's cost does not fit below u64::MAX");
		}
	}

	/// The parent of a start.
	const NO_PARENT: u32 = u32::MAX;

	/// A hash table from a state to the number of its node, with linear probing.
	///
	/// An empty slot is 0. In any other slot, the low bits hold the node's number plus one. The high
	/// bits hold a *tag*, which is a part of the hash. Two states are compared only if their tags
	/// are equal. The number of slots is a power of two, and at least half of them are empty.
	struct StateIndex {
		slots: Vec<u32>,
		hasher: FoldHasher,
	}

	impl StateIndex {
		fn new() -> StateIndex {
			StateIndex { slots: vec![0; 64], hasher: FoldHasher::default() }
		}

		#[inline(always)]
		fn hash<S: Hash>(&self, state: &S) -> u32 {
			let mut hasher = self.hasher;
			state.hash(&mut hasher);
			hasher.finish() as u32
		}

		/// Returns the number of the state's node, or else the empty slot where it belongs.
		#[inline(always)]
		fn find<S: Eq>(&self, state: &S, hash: u32, nodes: &[Node<S>]) -> Result<usize, usize> {
			let low_bits = self.slots.len() as u32 - 1;
			let mut slot = (hash & low_bits) as usize;
			while self.slots[slot] != 0 {
				let id = (self.slots[slot] & low_bits) as usize - 1;
				if self.slots[slot] & !low_bits == hash & !low_bits && nodes[id].state == *state {
					return Ok(id);
				}
				slot = (slot + 1) & low_bits as usize;
			}
			Err(slot)
		}

		#[inline(always)]
		fn insert(&mut self, empty_slot: usize, hash: u32, id: usize) {
			let low_bits = self.slots.len() as u32 - 1;
			self.slots[empty_slot] = (hash & !low_bits) | (id as u32 + 1);
		}

		/// Makes room for `more` nodes.
		#[track_caller]
		#[inline]
		fn reserve<S: Eq + Hash>(&mut self, more: usize, nodes: &[Node<S>]) {
			let needed = (nodes.len() + more) * 2;
			if needed < self.slots.len() {
				return;
			}
			assert!(needed < 1 << 30, "too many states: the search can store fewer than 2^29");
			self.slots.clear();
			self.slots.resize((needed + 1).next_power_of_two(), 0);
			for (id, node) in nodes.iter().enumerate() {
				let hash = self.hash(&node.state);
				if let Err(empty_slot) = self.find(&node.state, hash, nodes) {
					self.insert(empty_slot, hash, id);
				}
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

	/// The number of buckets in the ring.
	const RING: usize = 1024;

	/// A priority queue of node numbers, in which the lowest f comes out first. This is Dial's algorithm.
	///
	/// The nodes with the current f are on a stack, so a tie goes to the newest node. Each f that is
	/// less than `RING` above the current one has the bucket `f % RING`. Any other f waits in `far`.
	/// If an inconsistent h gives an f below the current one, that entry comes out after the stack.
	/// This is safe, because the current f is never above the cost of a cheapest path.
	#[derive(Clone, Debug, Default)]
	struct BucketQueue {
		current_f: u64,
		current: Vec<u32>,
		/// This list grows to `RING` buckets only when it must, so that a tiny search stays cheap.
		buckets: Vec<Vec<u32>>,
		/// One bit for each bucket says whether it holds any node.
		filled_bits: [u64; RING / 64],
		filled_buckets: usize,
		far: BinaryHeap<Reverse<(u64, usize)>>,
	}

	impl BucketQueue {
		#[inline(always)]
		fn push(&mut self, f: u64, node: usize) {
			if f == self.current_f {
				self.current.push(node as u32);
			} else {
				self.push_other_f(f, node);
			}
		}

		#[inline(always)]
		fn pop(&mut self) -> Option<usize> {
			match self.current.pop() {
				Some(node) => Some(node as usize),
				None => self.pop_other_f(),
			}
		}

		#[inline]
		fn push_other_f(&mut self, f: u64, node: usize) {
			// Below the current f, the difference wraps to a huge number.
			if f.wrapping_sub(self.current_f) >= RING as u64 {
				self.far.push(Reverse((f, node)));
				return;
			}
			match self.buckets.get_mut(f as usize % RING) {
				Some(bucket) if !bucket.is_empty() => bucket.push(node as u32),
				_ => self.start_bucket(f as usize % RING, node),
			}
		}

		#[inline(never)]
		fn start_bucket(&mut self, bucket: usize, node: usize) {
			self.filled_bits[bucket / 64] |= 1 << (bucket % 64);
			self.filled_buckets += 1;
			if bucket >= self.buckets.len() {
				self.buckets.resize_with(bucket + 16, Vec::new);
			}
			self.buckets[bucket].push(node as u32);
		}

		#[inline(never)]
		fn pop_other_f(&mut self) -> Option<usize> {
			if let Some(f) = self.lowest_f_in_ring() {
				if self.far.peek().map_or(true, |&Reverse((far_f, _node))| f <= far_f) {
					self.make_current(f);
					return self.pop();
				}
			}
			let Reverse((f, node)) = self.far.pop()?;
			// Going back to a lower f is safe only while the ring is empty.
			if f > self.current_f || self.filled_buckets == 0 {
				self.current_f = f;
			}
			Some(node)
		}

		/// Takes the bucket for f out of the ring, and makes it the current stack.
		#[inline]
		fn make_current(&mut self, f: u64) {
			let bucket = f as usize % RING;
			self.filled_bits[bucket / 64] &= !(1 << (bucket % 64));
			self.filled_buckets -= 1;
			swap(&mut self.current, &mut self.buckets[bucket]);
			self.current_f = f;
		}

		/// Finds the next filled bucket. It tests 64 buckets at a time.
		#[inline]
		fn lowest_f_in_ring(&self) -> Option<u64> {
			if self.filled_buckets == 0 {
				return None;
			}
			let mut f = self.current_f;
			loop {
				let bucket = f as usize % RING;
				let bits_from_here = self.filled_bits[bucket / 64] >> (bucket % 64);
				if bits_from_here != 0 {
					return Some(f + bits_from_here.trailing_zeros() as u64);
				}
				f += (64 - bucket % 64) as u64;
			}
		}
	}
}
