#[allow(dead_code)]
pub mod astar {
	//! A cheapest path through any space of hashable states, by A*. With h = 0 it is Dijkstra.
	//!
	//! - Use when: the states that the search meets fit in memory. Small `Copy` states are fastest.
	//!   `astar` gives one path; `explore` also gives limits, budgets and every distance.
	//! - Requires: h never overestimates the cost to the nearest goal; it need not be consistent.
	//!   Any state where `explore` may stop counts as a goal, unless h is consistent. A state whose
	//!   h is `u64::MAX` is dead, like a wall. Zero costs are fine. Panics unless the answer is below
	//!   `u64::MAX` and the states are fewer than 2^29. With no stop, it ends only in a finite space.
	//! - Time: O(e log e) for e successors generated. An inconsistent h may reopen states.
	//! - Memory: a state and 24 to 72 bytes, each time that a state is found or improved.
	//! - Solves: uva_knight_moves, cses_swap_game, atcoder_puzzle_on_graph.
	//! - Do not edit: `Open` or `Index`. Moves, limits and h go in the closures; `plain_astar` is
	//!   the one to edit.
	//!
	//! ```
	//! use astar_kit::astar::{astar, explore};
	//!
	//! // From 1 or 3 to 14, where adding one costs 1 and doubling costs 2.
	//! let path = astar(
	//!     [1u32, 3], // the starts
	//!     |&x, out| {
	//!         out.push((x + 1, 1)); // (next state, cost of the move)
	//!         out.push((x * 2, 2));
	//!     },
	//!     |&x| (x != 14) as u64, // h
	//!     |&x| x == 14,          // the goal test
	//! );
	//! let path = path.unwrap(); // None: no goal can be reached
	//! assert_eq!((path.cost, path.states), (5, vec![3, 6, 7, 14]));
	//!
	//! // Every number that doubling reaches from 1 for a cost of at most 3.
	//! let double = |&x: &u32, g, out: &mut Vec<_>| out.extend(Some((x * 2, 1)).filter(|_| g < 3));
	//! let seen = explore([1], double, |_| 0, |_| false);
	//! assert_eq!((seen.stopped_at(), seen.cost(&8), seen.cost(&16)), (None, Some(3), None));
	//! assert_eq!((seen.path(&4).unwrap(), seen.iter().count()), (vec![1, 2, 4], 4));
	//! ```
	use std::cmp::Reverse;
	use std::collections::BinaryHeap;
	use std::hash::{Hash, Hasher};
	use std::mem::replace;

	const NONE: u32 = u32::MAX;

	/// A cheapest path.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct Path<S> {
		/// The sum of its moves' costs.
		pub cost: u64,
		/// From a start to a goal, both included.
		pub states: Vec<S>,
		/// Expansions, the goal left out.
		pub expanded: usize,
	}

	/// A way to a state. A cheaper way gets a new node, and so reopens the state.
	struct Node<S> {
		state: S,
		g: u64,
		parent: u32,
		/// The next open node with the same f and g.
		tied: u32,
	}

	/// A cheapest path from any start to any goal. Among equal f, the deeper state goes first.
	/// `is_goal` is asked at each pop, and `h` each time that a state is found or improved.
	#[track_caller]
	pub fn astar<S: Clone + Eq + Hash>(
		starts: impl IntoIterator<Item = S>,
		mut successors: impl FnMut(&S, &mut Vec<(S, u64)>),
		h: impl FnMut(&S) -> u64,
		is_goal: impl FnMut(&S) -> bool,
	) -> Option<Path<S>> {
		let (seen, _) = search(starts, |state, _, out| successors(state, out), h, is_goal);
		let goal = seen.stop?;
		Some(Path { cost: seen.g(goal), states: seen.states_to(goal), expanded: seen.expanded })
	}

	/// The same search, which goes on until `stop` holds at a pop or no state is left, and keeps
	/// what it saw. `successors(state, g, out)` pushes nothing to set a limit on the cost.
	pub fn explore<S: Clone + Eq + Hash>(
		starts: impl IntoIterator<Item = S>,
		successors: impl FnMut(&S, u64, &mut Vec<(S, u64)>),
		h: impl FnMut(&S) -> u64,
		stop: impl FnMut(&S) -> bool,
	) -> Explored<S> {
		let (mut seen, mut open) = search(starts, successors, h, stop);
		// Any cheaper way would pass through an open state, and so cost at least its g.
		let mut settled = seen.stop.map_or(u64::MAX, |id| seen.nodes[id].g);
		while let Some((g, _)) = open.pop_current(&mut seen.nodes) {
			settled = settled.min(g);
		}
		let mut is_sure: Vec<bool> = seen.nodes.iter().map(|node| node.g <= settled).collect();
		seen.stop.iter().flat_map(|&id| seen.back_from(id)).for_each(|id| is_sure[id] = true);
		Explored { is_sure, ..seen }
	}

	/// What `explore` saw. A cost is handed out once it is sure to be the least. After a search
	/// that did not stop, all are sure. After a stop, those on the way there are, and those no
	/// dearer than every open state: with h = 0, that is every state popped.
	pub struct Explored<S> {
		nodes: Vec<Node<S>>,
		index: Index,
		is_sure: Vec<bool>,
		stop: Option<usize>,
		expanded: usize,
	}

	impl<S: Clone + Eq + Hash> Explored<S> {
		/// The state at which `stop` held, if any did.
		pub fn stopped_at(&self) -> Option<&S> {
			self.stop.map(|id| &self.nodes[id].state)
		}

		/// The least cost of `state`, or `None` if it is out of reach or not yet sure.
		#[track_caller]
		pub fn cost(&self, state: &S) -> Option<u64> {
			Some(self.g(self.newest(state).filter(|&id| self.is_sure[id])?))
		}

		/// A cheapest way from a start to `state`, both included, if its `cost` is known.
		#[track_caller]
		pub fn path(&self, state: &S) -> Option<Vec<S>> {
			self.cost(state).and(self.newest(state)).map(|id| self.states_to(id))
		}

		/// The best way found, sure or not: what to settle for when a budget has run out. With a
		/// consistent h, it is a cheapest one for every state popped.
		#[track_caller]
		pub fn best_so_far(&self, state: &S) -> Option<Path<S>> {
			let id = self.newest(state)?;
			Some(Path { cost: self.g(id), states: self.states_to(id), expanded: self.expanded })
		}

		/// Each state whose `cost` is known, with that cost.
		pub fn iter(&self) -> impl Iterator<Item = (&S, u64)> {
			let is_newest = move |&id: &usize| self.newest(&self.nodes[id].state) == Some(id);
			let ids = (0..self.nodes.len()).filter(move |&id| self.is_sure[id]).filter(is_newest);
			ids.map(move |id| (&self.nodes[id].state, self.g(id)))
		}

		fn newest(&self, state: &S) -> Option<usize> {
			self.index.find(state, &self.nodes).1
		}

		#[track_caller]
		fn g(&self, id: usize) -> u64 {
			assert!(self.nodes[id].g < u64::MAX, "the path's cost does not fit below u64::MAX");
			self.nodes[id].g
		}

		fn back_from(&self, id: usize) -> impl Iterator<Item = usize> + '_ {
			let parent = move |&id: &usize| Some(self.nodes[id].parent).filter(|&id| id != NONE);
			std::iter::successors(Some(id), move |id| parent(id).map(|id| id as usize))
		}

		fn states_to(&self, id: usize) -> Vec<S> {
			let mut states: Vec<S> =
				self.back_from(id).map(|id| self.nodes[id].state.clone()).collect();
			states.reverse();
			states
		}
	}

	#[inline(always)]
	fn search<S: Eq + Hash>(
		starts: impl IntoIterator<Item = S>,
		mut successors: impl FnMut(&S, u64, &mut Vec<(S, u64)>),
		mut h: impl FnMut(&S) -> u64,
		mut stop: impl FnMut(&S) -> bool,
	) -> (Explored<S>, Open) {
		let (mut nodes, mut index) = (Vec::<Node<S>>::new(), Index(vec![0; 64]));
		let mut open = Open { heap: BinaryHeap::new(), recent: [(0, 0, NONE); 64] };
		// The starts are the successors of nothing, at no cost.
		let mut moves: Vec<(S, u64)> = starts.into_iter().map(|state| (state, 0)).collect();
		let (mut parent, mut parent_g, mut expanded) = (NONE, 0u64, 0);
		let stop = loop {
			index.reserve(moves.len(), &nodes);
			for (state, cost) in moves.drain(..) {
				let g = parent_g.saturating_add(cost);
				let (slot, known) = index.find(&state, &nodes);
				let h = match known {
					Some(id) if nodes[id].g <= g => continue,
					_ => h(&state),
				};
				if h != u64::MAX {
					if let Some(id) = known {
						nodes[id].g = g; // no longer its key in `open`: it will be skipped
					}
					index.set(slot, nodes.len());
					nodes.push(Node { state, g, parent, tied: NONE });
					open.push_last(g.saturating_add(h), g, &mut nodes);
				}
			}
			match open.pop_current(&mut nodes) {
				Some((g, id)) if !stop(&nodes[id as usize].state) => {
					successors(&nodes[id as usize].state, g, &mut moves);
					parent = id;
					parent_g = g;
					expanded += 1;
				}
				last => break last.map(|(_, id)| id as usize),
			}
		};
		(Explored { nodes, index, is_sure: Vec::new(), stop, expanded }, open)
	}

	/// The open nodes, by least f and then greatest g. A node that ties with a recent one is
	/// chained to it, so with small costs the heap stays tiny.
	struct Open {
		heap: BinaryHeap<(Reverse<u64>, u64, u32)>,
		recent: [(u64, u64, u32); 64],
	}

	impl Open {
		#[inline]
		fn recent(&mut self, f: u64, g: u64) -> &mut (u64, u64, u32) {
			&mut self.recent[f.wrapping_mul(19).wrapping_add(g) as usize % 64]
		}

		#[inline]
		fn push_last<S>(&mut self, f: u64, g: u64, nodes: &mut [Node<S>]) {
			let (id, recent) = (nodes.len() as u32 - 1, self.recent(f, g));
			if (recent.0, recent.1) == (f, g) && recent.2 != NONE {
				nodes[id as usize].tied = replace(&mut nodes[recent.2 as usize].tied, id);
			} else {
				*recent = (f, g, id);
				self.heap.push((Reverse(f), Open::flip(f, g), id));
			}
		}

		/// Where f does not fit, all tie, and the least g goes first: deeper first would reopen
		/// states without end. Doing this twice gives g back.
		#[inline]
		fn flip(f: u64, g: u64) -> u64 {
			if f == u64::MAX {
				!g
			} else {
				g
			}
		}

		/// The next open node that no cheaper one has replaced, with its g.
		#[inline]
		fn pop_current<S>(&mut self, nodes: &mut [Node<S>]) -> Option<(u64, u32)> {
			loop {
				let (g, id) = self.pop(nodes)?;
				if g == nodes[id as usize].g {
					return Some((g, id));
				}
			}
		}

		#[inline]
		fn pop<S>(&mut self, nodes: &mut [Node<S>]) -> Option<(u64, u32)> {
			let &(Reverse(f), tie, head) = self.heap.peek()?;
			let (g, id) = (Open::flip(f, tie), nodes[head as usize].tied);
			if id == NONE {
				self.heap.pop();
				self.recent(f, g).2 = NONE;
				return Some((g, head));
			}
			nodes[head as usize].tied = nodes[id as usize].tied;
			Some((g, id))
		}
	}

	/// Finds a state's newest node, by open addressing, without a second copy of the state. A
	/// slot is 0, or a node's position plus one with part of its hash in the spare high bits.
	struct Index(Vec<u32>);

	impl Index {
		#[inline]
		fn reserve<S: Eq + Hash>(&mut self, more: usize, nodes: &[Node<S>]) {
			let needed = (nodes.len() + more) * 2;
			if needed >= self.0.len() {
				assert!(needed < 1 << 30, "too many states");
				self.0.clear();
				self.0.resize(needed.next_power_of_two() * 2, 0);
				for (id, node) in nodes.iter().enumerate() {
					self.set(self.find(&node.state, nodes).0, id);
				}
			}
		}

		/// The slot (its place and its high bits) for `state`, and the node that it holds.
		#[inline(always)]
		fn find<S: Eq + Hash>(
			&self,
			state: &S,
			nodes: &[Node<S>],
		) -> ((usize, u32), Option<usize>) {
			let mut hasher = FoldHasher(0);
			state.hash(&mut hasher);
			let (hash, mask) = ((hasher.finish() >> 32) as u32, self.0.len() as u32 - 1);
			let (mut place, high) = ((hash & mask) as usize, hash & !mask);
			while self.0[place] != 0 {
				let id = (self.0[place] & mask) as usize - 1;
				if self.0[place] & !mask == high && nodes[id].state == *state {
					return ((place, high), Some(id));
				}
				place = (place + 1) & mask as usize;
			}
			((place, high), None)
		}

		#[inline]
		fn set(&mut self, (place, high): (usize, u32), id: usize) {
			self.0[place] = high | (id as u32 + 1);
		}
	}

	/// One multiplication a word. Folding the product's halves together spreads keys that
	/// differ only in their high bits.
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
