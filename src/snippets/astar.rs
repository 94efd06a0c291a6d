#[allow(dead_code)]
pub mod astar {
    //! A cheapest path through any space of hashable states, by A*. With h = 0 it is Dijkstra.
    //!
    //! - Use when: the states that the search meets fit in memory. Small `Copy` states are fastest.
    //! - Requires: h never overestimates the cost to the nearest goal; it need not be consistent.
    //!   Zero costs are fine. Panics unless the answer is below `u64::MAX` and the states are
    //!   fewer than 2^31. With no goal in reach, it ends only if the space is finite.
    //! - Time: O(e log e) for e successors generated. An inconsistent h may reopen states.
    //! - Memory: each state once, and about 50 bytes beside it.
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

    struct Node<S> {
        state: S,
        g: u64,
        parent: u32,
    }

    /// A cheapest path from any start to any goal. Among equal f, the deeper state goes first.
    #[track_caller]
    pub fn astar<S: Clone + Eq + Hash>(
        starts: impl IntoIterator<Item = S>,
        mut successors: impl FnMut(&S, &mut Vec<(S, u64)>),
        mut h: impl FnMut(&S) -> u64,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Option<Path<S>> {
        let (mut nodes, mut index) = (Vec::<Node<S>>::new(), Index { slots: vec![0; 64] });
        let mut open = BinaryHeap::new();
        // The starts are the successors of nothing, at no cost.
        let mut moves: Vec<(S, u64)> = starts.into_iter().map(|state| (state, 0)).collect();
        let (mut parent, mut parent_g, mut expanded) = (NONE, 0u64, 0);
        loop {
            for (state, cost) in moves.drain(..) {
                let node = Node { state, g: parent_g.saturating_add(cost), parent };
                let (id, g) = (index.id_of(&node.state, &nodes), node.g);
                match nodes.get_mut(id) {
                    None => nodes.push(node),
                    Some(known) if g < known.g => *known = node, // reopens it, if it was expanded
                    Some(_) => continue,
                }
                open.push((Reverse(g.saturating_add(h(&nodes[id].state))), g, id as u32));
            }
            let (g, id) = loop {
                let (_, g, id) = open.pop()?;
                if g == nodes[id as usize].g {
                    break (g, id); // otherwise a cheaper way here was pushed later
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

    /// Finds a state among the nodes, by open addressing, without a second copy of it.
    struct Index {
        /// 0 if empty; otherwise the top half of a hash, then the node's position plus one.
        slots: Vec<u64>,
    }

    impl Index {
        /// The state's position. A new state gets `nodes.len()`, and must be pushed next.
        #[inline]
        fn id_of<S: Eq + Hash>(&mut self, state: &S, nodes: &[Node<S>]) -> usize {
            if nodes.len() * 2 >= self.slots.len() {
                self.grow();
            }
            let mut hasher = FoldHasher(0);
            state.hash(&mut hasher);
            let hash = hasher.finish() >> 32;
            let id = |slot: u64| slot as u32 as usize - 1;
            let at = self.probe(hash, |slot| slot >> 32 == hash && nodes[id(slot)].state == *state);
            if self.slots[at] == 0 {
                self.slots[at] = hash << 32 | (nodes.len() as u64 + 1);
            }
            id(self.slots[at])
        }

        #[inline]
        fn probe(&self, hash: u64, matches: impl Fn(u64) -> bool) -> usize {
            let mut at = ((hash * self.slots.len() as u64) >> 32) as usize;
            while self.slots[at] != 0 && !matches(self.slots[at]) {
                at = (at + 1) & (self.slots.len() - 1);
            }
            at
        }

        #[cold]
        fn grow(&mut self) {
            assert!(self.slots.len() as u64 <= 1 << 31, "too many states");
            let larger = vec![0; self.slots.len() * 2];
            for slot in std::mem::replace(&mut self.slots, larger) {
                if slot != 0 {
                    let at = self.probe(slot >> 32, |_| false);
                    self.slots[at] = slot;
                }
            }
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
