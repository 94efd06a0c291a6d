#[allow(dead_code)]
pub mod astar {
	//! A cheapest path through any space of hashable states, by A*. With h = 0 it is Dijkstra.
	//!
	//! - Use when: the states that the search meets fit in memory. Small `Copy` states are fastest.
	//! - Requires: h never overestimates the cost to the nearest goal; it need not be consistent.
	//!   Zero costs are fine. Panics unless the answer is below `u64::MAX` and the states are
	//!   fewer than 2^29. With no goal in reach, it ends only if the space is finite.
	//! - Time: O(e log e) for e successors generated. An inconsistent h may reopen states.
	//! - Memory: a state and 24 to 72 bytes, each time that a state is found or improved.
	//! - Solves: uva_knight_moves, cses_swap_game.
	//!
	//! ```
	//! use astar_kit::astar::astar;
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
		mut h: impl FnMut(&S) -> u64,
		mut is_goal: impl FnMut(&S) -> bool,
	) -> Option<Path<S>> {
		let (mut nodes, mut index) = (Vec::<Node<S>>::new(), Index(vec![0; 64]));
		let mut open = Open { heap: BinaryHeap::new(), recent: [(0, 0, NONE); 64] };
		// The starts are the successors of nothing, at no cost.
		let mut moves: Vec<(S, u64)> = starts.into_iter().map(|state| (state, 0)).collect();
		let (mut parent, mut parent_g, mut expanded) = (NONE, 0u64, 0);
		loop {
			index.reserve(moves.len(), &nodes);
			for (state, cost) in moves.drain(..) {
				let g = parent_g.saturating_add(cost);
				let (slot, known) = index.find(&state, &nodes);
				match known {
					Some(id) if nodes[id].g <= g => continue,
					Some(id) => nodes[id].g = g, // no longer its key in `open`: it will be skipped
					None => {}
				}
				index.set(slot, nodes.len());
				let f = g.saturating_add(h(&state));
				nodes.push(Node { state, g, parent, tied: NONE });
				open.push_last(f, g, &mut nodes);
			}
			let (g, id) = loop {
				let (g, id) = open.pop(&mut nodes)?;
				if g == nodes[id as usize].g {
					break (g, id);
				}
			};
			if is_goal(&nodes[id as usize].state) {
				assert!(g < u64::MAX, "the path's cost does not fit below u64::MAX");
				let (mut states, mut id) = (Vec::new(), id);
				while id != NONE {
					states.push(nodes[id as usize].state.clone());
					id = nodes[id as usize].parent;
				}
				states.reverse();
				return Some(Path { cost: g, states, expanded });
			}
			successors(&nodes[id as usize].state, &mut moves);
			parent = id;
			parent_g = g;
			expanded += 1;
		}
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
				self.heap.push((Reverse(f), g, id));
			}
		}

		#[inline]
		fn pop<S>(&mut self, nodes: &mut [Node<S>]) -> Option<(u64, u32)> {
			let &(Reverse(f), g, head) = self.heap.peek()?;
			let id = nodes[head as usize].tied;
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
