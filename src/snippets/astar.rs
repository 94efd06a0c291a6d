#[allow(dead_code)]
pub mod astar {
	//! A fast A* finds a cheapest path through any hashable states.
	//!
	//! - Use when: `plain_astar` is too slow, and the states fit in memory. Small `Copy` states are
	//!   the fastest. The call `astar` takes the same arguments as in `plain_astar`, so only the
	//!   import changes. If you imported `StatePath`, import `Path as StatePath`. With h = 0 the
	//!   search is Dijkstra's algorithm. Call `explore` to limit the cost or the work, or to get
	//!   the distance to every state.
	//! - Requires: h must never overestimate the cost to the nearest goal. It does not have to be
	//!   consistent. A state whose h is `u64::MAX` is never entered. Moves may cost 0. It panics if
	//!   the answer does not fit below `u64::MAX`, or if it stores 2^29 states. If no goal can be
	//!   reached, the search ends only when the number of states is finite.
	//! - Time: O(e log e), where e is the number of moves tried. An inconsistent h can make the
	//!   search expand a state again.
	//! - Memory: it stores a state and 24 to 72 bytes for each new or cheaper path.
	//! - Solves: uva_knight_moves, cses_swap_game, atcoder_puzzle_on_graph.
	//! - Do not edit: `OpenSet` or `StateIndex`. Put your moves, limits and h in the closures. If
	//!   you must change the search itself, edit `plain_astar`.
	//!
	//! How it works: the loop in `search` is the textbook's A*, with two faster containers.
	//! `StateIndex` is a hash table that holds only node numbers, so each state is stored once.
	//! `OpenSet` is a binary heap in which nodes with the same f and g share one entry, so the heap
	//! stays small when the costs are small.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::astar::{astar, explore};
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
	//! ```
	use std::cmp::Reverse;
	use std::collections::BinaryHeap;
	use std::hash::{Hash, Hasher};

	/// Stands for "no node" in a link. An `Option<u32>` would make every node larger.
	const NO_NODE: u32 = u32::MAX;

	/// A cheapest path.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct Path<S> {
		/// The sum of the costs of its moves.
		pub cost: u64,
		/// The states from a start to a goal. Both ends are included.
		pub states: Vec<S>,
		/// How many times the search expanded a state. The goal is not counted.
		pub expanded: usize,
	}

	/// Finds a cheapest path from any start to any goal.
	///
	/// `moves(state, out)` pushes `(next state, cost)` for each move. The search calls `h` for
	/// each new or cheaper path to a state, and `is_goal` at each pop. Among states with equal f, it
	/// expands the one with the greatest g first.
	#[track_caller]
	pub fn astar<S: Clone + Eq + Hash>(
		starts: impl IntoIterator<Item = S>,
		mut moves: impl FnMut(&S, &mut Vec<(S, u64)>),
		h: impl FnMut(&S) -> u64,
		is_goal: impl FnMut(&S) -> bool,
	) -> Option<Path<S>> {
		let moves_with_g = |state: &S, _g: u64, out: &mut Vec<(S, u64)>| moves(state, out);
		let (explored, _open) = search(starts, moves_with_g, h, is_goal);
		let goal = explored.stop?;
		Some(explored.path_to(goal))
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
		let (mut explored, open) = search(starts, moves, h, stop);
		explored.mark_final_costs(open);
		explored
	}

	/// The result of `explore`.
	///
	/// A cost is *final* when no cheaper path can exist. If the search did not stop, every cost is
	/// final. If it stopped, the costs on the path to that state are final. So is each cost that is
	/// not above the g of any open state. With h = 0, this includes every popped state.
	pub struct Explored<S> {
		nodes: Vec<Node<S>>,
		index: StateIndex,
		is_final: Vec<bool>,
		stop: Option<usize>,
		expanded: usize,
	}

	impl<S: Clone + Eq + Hash> Explored<S> {
		/// Returns the state for which `stop` was true, if there was one.
		pub fn stopped_at(&self) -> Option<&S> {
			self.stop.map(|id| &self.nodes[id].state)
		}

		/// Returns the least cost of `state`, or `None` if it was not reached or is not final.
		#[track_caller]
		pub fn cost(&self, state: &S) -> Option<u64> {
			let id = self.final_node(state)?;
			Some(self.checked_g(id))
		}

		/// Returns a cheapest path from a start to `state`, with both ends, if `cost` knows it.
		#[track_caller]
		pub fn path(&self, state: &S) -> Option<Vec<S>> {
			let id = self.final_node(state)?;
			Some(self.path_to(id).states)
		}

		/// Returns the best path to `state` that was found, even if its cost is not final.
		///
		/// Use it when you stopped the search early. With a consistent h, it is a cheapest path for
		/// every popped state.
		#[track_caller]
		pub fn best_so_far(&self, state: &S) -> Option<Path<S>> {
			let id = self.newest_node(state)?;
			Some(self.path_to(id))
		}

		/// Lists each state whose cost is final, with that cost.
		pub fn iter(&self) -> impl Iterator<Item = (&S, u64)> {
			(0..self.nodes.len())
				.filter(move |&id| self.is_final[id])
				.filter(move |&id| self.newest_node(&self.nodes[id].state) == Some(id))
				.map(move |id| (&self.nodes[id].state, self.checked_g(id)))
		}

		fn newest_node(&self, state: &S) -> Option<usize> {
			self.index.find(state, &self.nodes).node
		}

		fn final_node(&self, state: &S) -> Option<usize> {
			self.newest_node(state).filter(|&id| self.is_final[id])
		}

		/// Sums stop at `u64::MAX` during the search. Such a g must never reach the user as a cost.
		#[track_caller]
		fn checked_g(&self, id: usize) -> u64 {
			let g = self.nodes[id].g;
			assert!(g < u64::MAX, "the path's cost does not fit below u64::MAX");
			g
		}

		#[track_caller]
		fn path_to(&self, end: usize) -> Path<S> {
			let cost = self.checked_g(end);
			let mut states = Vec::new();
			let mut id = end as u32;
			while id != NO_NODE {
				let node = &self.nodes[id as usize];
				states.push(node.state.clone());
				id = node.parent;
			}
			states.reverse();
			Path { cost, states, expanded: self.expanded }
		}

		fn mark_final_costs(&mut self, mut open: OpenSet) {
			// A cheaper path must pass through an open state, so it costs at least the least open g.
			let mut least_open_g = self.stop.map_or(u64::MAX, |id| self.nodes[id].g);
			while let Some(id) = open.pop(&mut self.nodes) {
				least_open_g = least_open_g.min(self.nodes[id].g);
			}
			self.is_final = self.nodes.iter().map(|node| node.g <= least_open_g).collect();

			// Each part of a cheapest path is a cheapest path too.
			let mut id = self.stop.map_or(NO_NODE, |id| id as u32);
			while id != NO_NODE {
				self.is_final[id as usize] = true;
				id = self.nodes[id as usize].parent;
			}
		}
	}

	/// One path to a state. A cheaper path gets a new node, which reopens the state.
	struct Node<S> {
		state: S,
		g: u64,
		parent: u32,
		/// The next open node that has the same f and g.
		next_tied: u32,
	}

	/// The A* loop. It also returns the nodes that are still open.
	#[track_caller]
	#[inline(always)]
	fn search<S: Eq + Hash>(
		starts: impl IntoIterator<Item = S>,
		mut moves: impl FnMut(&S, u64, &mut Vec<(S, u64)>),
		mut h: impl FnMut(&S) -> u64,
		mut stop: impl FnMut(&S) -> bool,
	) -> (Explored<S>, OpenSet) {
		let mut nodes: Vec<Node<S>> = Vec::new();
		let mut index = StateIndex::new();
		let mut open = OpenSet::new();
		let mut expanded = 0;
		let mut stopped_at = None;

		// The first round relaxes the starts, as moves of cost 0 that come from no node.
		let mut successors: Vec<(S, u64)> = starts.into_iter().map(|start| (start, 0)).collect();
		let mut parent = NO_NODE;
		let mut parent_g: u64 = 0;
		loop {
			index.reserve(successors.len(), &nodes);
			for (state, cost) in successors.drain(..) {
				let g = parent_g.saturating_add(cost);
				let lookup = index.find(&state, &nodes);
				if matches!(lookup.node, Some(old) if nodes[old].g <= g) {
					continue;
				}
				let estimate = h(&state);
				if estimate == u64::MAX {
					continue;
				}
				if let Some(old) = lookup.node {
					// The old node no longer matches its entry in `open`, so `pop` will skip it.
					nodes[old].g = g;
				}
				let id = nodes.len();
				nodes.push(Node { state, g, parent, next_tied: NO_NODE });
				index.insert(lookup, id);
				open.push(g.saturating_add(estimate), g, id, &mut nodes);
			}

			let id = match open.pop(&mut nodes) {
				Some(id) => id,
				None => break,
			};
			let node = &nodes[id];
			if stop(&node.state) {
				stopped_at = Some(id);
				break;
			}
			moves(&node.state, node.g, &mut successors);
			parent = id as u32;
			parent_g = node.g;
			expanded += 1;
		}
		(Explored { nodes, index, is_final: Vec::new(), stop: stopped_at, expanded }, open)
	}

	/// Open nodes with the same f and g. They form a linked list through `Node::next_tied`.
	/// The derived order compares the fields from top to bottom, and the heap pops the greatest.
	#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
	struct Group {
		f: Reverse<u64>,
		tie_break: u64,
		head: u32,
	}

	/// The greatest g wins a tie, because that state is nearest to a goal. Sums that do not fit all
	/// tie at `u64::MAX`. There the least g must win, or states would be reopened again and again.
	/// A second call with the result gives g back.
	#[inline]
	fn tie_break(f: u64, g: u64) -> u64 {
		if f == u64::MAX {
			u64::MAX - g
		} else {
			g
		}
	}

	/// The open nodes, with the least f first.
	struct OpenSet {
		heap: BinaryHeap<Group>,
		/// A small cache of groups in the heap. If it forgets one, a second group with the same f
		/// and g is made, which is only slower.
		recent: [RecentGroup; 64],
	}

	#[derive(Clone, Copy)]
	struct RecentGroup {
		f: u64,
		g: u64,
		head: u32,
	}

	impl OpenSet {
		#[inline]
		fn new() -> OpenSet {
			let unused = RecentGroup { f: 0, g: 0, head: NO_NODE };
			OpenSet { heap: BinaryHeap::new(), recent: [unused; 64] }
		}

		#[inline]
		fn recent_group(&mut self, f: u64, g: u64) -> &mut RecentGroup {
			let hash = f.wrapping_mul(19).wrapping_add(g);
			&mut self.recent[hash as usize % 64]
		}

		#[inline]
		fn push<S>(&mut self, f: u64, g: u64, id: usize, nodes: &mut [Node<S>]) {
			let recent = self.recent_group(f, g);
			if recent.f == f && recent.g == g && recent.head != NO_NODE {
				// Link the node in just behind the head. The heap does not change.
				let head = recent.head as usize;
				nodes[id].next_tied = nodes[head].next_tied;
				nodes[head].next_tied = id as u32;
			} else {
				let head = id as u32;
				*recent = RecentGroup { f, g, head };
				self.heap.push(Group { f: Reverse(f), tie_break: tie_break(f, g), head });
			}
		}

		/// Removes the best node. It skips nodes that a cheaper path has replaced (lazy deletion).
		#[inline]
		fn pop<S>(&mut self, nodes: &mut [Node<S>]) -> Option<usize> {
			loop {
				let group = *self.heap.peek()?;
				let Reverse(f) = group.f;
				let g = tie_break(f, group.tie_break);
				let head = group.head as usize;
				// The head leaves last, because the heap finds the group by it.
				let id = if nodes[head].next_tied == NO_NODE {
					self.heap.pop();
					self.recent_group(f, g).head = NO_NODE;
					head
				} else {
					let second = nodes[head].next_tied as usize;
					nodes[head].next_tied = nodes[second].next_tied;
					second
				};
				if nodes[id].g == g {
					return Some(id);
				}
			}
		}
	}

	/// A hash table from a state to its newest node, with linear probing.
	///
	/// An empty slot is 0. In any other slot, the low bits hold the node's number plus one. The high
	/// bits hold a *tag*, which is a part of the hash. Two states are compared only if their tags
	/// are equal. The number of slots is a power of two, and at least half of them are empty.
	struct StateIndex {
		slots: Vec<u32>,
	}

	/// The slot where a state belongs, and its node if the state is already there.
	#[derive(Clone, Copy)]
	struct Lookup {
		slot: usize,
		tag: u32,
		node: Option<usize>,
	}

	impl StateIndex {
		#[inline]
		fn new() -> StateIndex {
			StateIndex { slots: vec![0; 64] }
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
			self.slots.resize(needed.next_power_of_two() * 2, 0);
			// A newer node of a state comes later, so it replaces the older one.
			for (id, node) in nodes.iter().enumerate() {
				let lookup = self.find(&node.state, nodes);
				self.insert(lookup, id);
			}
		}

		#[inline(always)]
		fn find<S: Eq + Hash>(&self, state: &S, nodes: &[Node<S>]) -> Lookup {
			let mut hasher = FoldHasher(0);
			state.hash(&mut hasher);
			let hash = (hasher.finish() >> 32) as u32;
			let low_bits = self.slots.len() as u32 - 1;
			let tag = hash & !low_bits;
			let mut slot = (hash & low_bits) as usize;
			while self.slots[slot] != 0 {
				let id = (self.slots[slot] & low_bits) as usize - 1;
				if self.slots[slot] & !low_bits == tag && nodes[id].state == *state {
					return Lookup { slot, tag, node: Some(id) };
				}
				slot = (slot + 1) & low_bits as usize;
			}
			Lookup { slot, tag, node: None }
		}

		#[inline]
		fn insert(&mut self, lookup: Lookup, id: usize) {
			self.slots[lookup.slot] = lookup.tag | (id as u32 + 1);
		}
	}

	/// A hash function with one multiplication for every eight bytes. It XORs the two halves of the
	/// 128-bit product, so keys that differ only in their high bits still get different slots.
	struct FoldHasher(u64);

	impl Hasher for FoldHasher {
		#[inline]
		fn write(&mut self, bytes: &[u8]) {
			for chunk in bytes.chunks(8) {
				let mut word = [0; 8];
				word[..chunk.len()].copy_from_slice(chunk);
				let product = (self.0 ^ u64::from_le_bytes(word)) as u128 * 0x9E37_79B9_7F4A_7C15;
				self.0 = product as u64 ^ (product >> 64) as u64;
			}
		}

		#[inline]
		fn finish(&self) -> u64 {
			self.0.wrapping_mul(0xD6E8_FEB8_6659_FD93)
		}
	}
}
