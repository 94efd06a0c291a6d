#[allow(dead_code)]
pub mod eppstein {
	//! Eppstein's algorithm lists all walks from s to t in order of length, as an iterator.
	//!
	//! - Use when: k is huge or unknown, the walks are long, or you need their edges. To move up from
	//!   `plain_kth`, write `Walks::new(n, &edges, s, t).take(k).collect::<Vec<u64>>()` in place of
	//!   the call. A walk may repeat vertices and edges, and it may pass through t. Parallel edges make
	//!   different walks. If s = t, the first walk is the empty one. Equal lengths are repeated. To
	//!   count them once, call `k_distinct_lengths` in `kth_path`.
	//! - Requires: every vertex must be below n. There must be fewer than 2^31 vertices, edges and
	//!   walks, and each length must fit below `u64::MAX`. It panics otherwise. Costs go from 0 to 2^63.
	//!   If a walk can go around a cycle, the iterator never ends, so use `take`.
	//! - Time: O(n + m log m) for m edges, and then O(log) on average for each walk. That logarithm is
	//!   at most 64.
	//! - Memory: O(m + n log n), at most about 56 bytes for each walk, and up to 6 MB of spare room.
	//! - Solves: yosupo_k_shortest_walk, luogu_magic_pigs.
	//! - Do not edit: `SidetrackHeaps` or `RadixHeap`. Change the edges that you pass, or edit
	//!   `plain_kth`.
	//!
	//! How it works: Dijkstra's algorithm on the reversed edges gives a tree of shortest paths to t.
	//! An edge outside the tree is a *sidetrack*, and it adds a fixed extra length to any walk. So a
	//! walk is just a list of sidetracks. Each vertex has a heap of all sidetracks that leave its tree
	//! path. After a walk is popped, only a few new walks are pushed. Some replace its last sidetrack
	//! with a child of that sidetrack in the heap. One adds the cheapest sidetrack that can follow.
	//! This reaches every walk exactly once, and never before a shorter one.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::eppstein::Walks;
	//!
	//! // An edge is (from, to, cost). The vertices are numbered from 0.
	//! let edges = [(0, 1, 1), (1, 0, 1), (1, 2, 1), (0, 2, 9)];
	//! let (n, s, t) = (3, 0, 2);
	//! let mut walks = Walks::new(n, &edges, s, t);
	//! let lengths: Vec<u64> = walks.by_ref().take(3).collect();
	//! assert_eq!(lengths, [2, 4, 6]);
	//!
	//! // These are the edges of the second walk, as positions in `edges`.
	//! assert_eq!(walks.edges_of(1), [0, 1, 0, 2]);
	//!
	//! // `try_next` returns an `Err` where `next` would panic because a length does not fit.
	//! assert_eq!(walks.try_next(), Ok(Some(8)));
	//! ```

	/// Stands for "no vertex", "no edge" or "no walk". An `Option<u32>` would need twice the memory.
	const NONE: u32 = u32::MAX;
	/// The numbers of vertices, edges, walks and heap nodes must stay below this.
	const LIMIT: usize = 1 << 31;

	/// This error says that the length of the next walk is `u64::MAX` or more.
	#[derive(Clone, Copy, Debug, PartialEq, Eq)]
	pub struct WalkTooLong;

	/// An iterator over the lengths of the walks, from the shortest to the longest.
	pub struct Walks<'a> {
		edges: &'a [(usize, usize, u64)],
		s: usize,
		t: usize,
		tree: Vec<TreeVertex>,
		outgoing: EdgeLists,
		heaps: SidetrackHeaps,
		/// The heap of each vertex. It is `NONE` until a walk needs it.
		heap_of: Vec<u32>,
		open: RadixHeap<OpenWalk>,
		found: Vec<FoundWalk>,
	}

	/// An open walk is the found walk number `prefix` with one more sidetrack.
	#[derive(Clone, Copy)]
	struct OpenWalk {
		last: Place,
		prefix: u32,
	}

	/// A found walk is the found walk number `prefix` with one more sidetrack, which is `last_edge`.
	#[derive(Clone, Copy)]
	struct FoundWalk {
		last_edge: u32,
		prefix: u32,
	}

	impl<'a> Walks<'a> {
		/// Runs Dijkstra's algorithm. The rest of the work is done when you ask for walks.
		#[track_caller]
		pub fn new(n: usize, edges: &'a [(usize, usize, u64)], s: usize, t: usize) -> Walks<'a> {
			assert!(s < n, "the start {} is not below n = {}", s, n);
			assert!(t < n, "the goal {} is not below n = {}", t, n);
			assert!(n < LIMIT, "too many vertices: {} is not below 2^31", n);
			assert!(edges.len() < LIMIT, "too many edges: {} is not below 2^31", edges.len());
			for &(from, to, cost) in edges {
				assert!(from.max(to) < n, "edge {} -> {} has an end not below n = {}", from, to, n);
				assert!(cost <= 1 << 63, "the cost {} looks like a negative number", cost);
			}
			let tree = reverse_dijkstra(n, edges, t);
			let outgoing = EdgeLists::new(n, edges.iter().map(|&(from, _, _)| from));

			// The shortest walk has no real sidetrack. It gets one that leads into s and adds nothing.
			let mut heaps = SidetrackHeaps::new();
			let into_start =
				heaps.add_list(&mut [Sidetrack { extra: 0, edge: NONE, to: s as u32 }]);
			let mut open = RadixHeap::new();
			if tree[s].reaches_goal() {
				open.push(
					tree[s].distance,
					OpenWalk { last: Place::in_list(into_start), prefix: NONE },
				);
			}
			let heap_of = vec![NONE; n];
			Walks { edges, s, t, tree, outgoing, heaps, heap_of, open, found: Vec::new() }
		}

		/// Does the same as `next`, but returns an error if the length does not fit.
		#[track_caller]
		pub fn try_next(&mut self) -> Result<Option<u64>, WalkTooLong> {
			let (length, walk) = match self.open.pop() {
				Some(entry) => entry,
				None => return Ok(None),
			};
			// A sum that does not fit stays at `u64::MAX`.
			if length == u64::MAX {
				return Err(WalkTooLong);
			}
			let number = self.found.len();
			assert!(number < LIMIT, "too many walks: the limit is 2^31");
			let node = self.heaps.node(walk.last);
			let last = self.heaps.sidetrack(node);
			self.found.push(FoundWalk { last_edge: last.edge, prefix: walk.prefix });

			// Replace the last sidetrack with a more expensive one.
			for &child in &node.children() {
				self.push(walk.prefix, length - last.extra, child);
			}
			// Or keep it, and add the cheapest sidetrack that can follow it.
			let end = last.to as usize;
			if self.heap_of[end] == NONE {
				self.build_heap(end);
			}
			self.push(number as u32, length, Place::in_heap(self.heap_of[end]));
			Ok(Some(length))
		}

		/// Returns the edges of a walk that the iterator has already given, as positions in `edges`.
		/// The first walk has the number 0.
		#[track_caller]
		pub fn edges_of(&self, walk: usize) -> Vec<usize> {
			let count = self.found.len();
			assert!(walk < count, "walk {} has not been yielded: there are {} so far", walk, count);
			// The sidetracks are collected from the last to the first, so the first is on top.
			let mut sidetracks = Vec::new();
			let mut part = self.found[walk];
			while part.last_edge != NONE {
				sidetracks.push(part.last_edge as usize);
				part = self.found[part.prefix as usize];
			}
			let mut route = Vec::new();
			let mut v = self.s;
			while let Some(sidetrack) = sidetracks.pop() {
				let (from, to, _) = self.edges[sidetrack];
				self.follow_tree(v, from, &mut route);
				route.push(sidetrack);
				v = to;
			}
			self.follow_tree(v, self.t, &mut route);
			route
		}

		fn follow_tree(&self, mut v: usize, end: usize, route: &mut Vec<usize>) {
			while v != end {
				route.push(self.tree[v].edge as usize);
				v = self.tree[v].parent as usize;
			}
		}

		/// Pushes the walk that adds the sidetrack at `last` to a found walk, if there is one there.
		#[inline(always)]
		fn push(&mut self, prefix: u32, prefix_length: u64, last: Place) {
			let sidetrack = self.heaps.sidetrack(self.heaps.node(last));
			if !sidetrack.is_end_of_list() {
				let length = prefix_length.saturating_add(sidetrack.extra);
				self.open.push(length, OpenWalk { last, prefix });
			}
		}

		/// The heap of a vertex is the heap of its parent in the tree, plus its own sidetracks.
		/// A tree path can be very long, so this uses no recursion. Most walks do not need this call.
		#[inline(never)]
		fn build_heap(&mut self, mut v: usize) {
			let mut unbuilt = Vec::new();
			let mut heap = EMPTY_HEAP;
			loop {
				if self.heap_of[v] != NONE {
					heap = self.heap_of[v];
					break;
				}
				unbuilt.push(v);
				if v == self.t {
					break;
				}
				v = self.tree[v].parent as usize;
			}
			let mut sidetracks = Vec::new();
			for &v in unbuilt.iter().rev() {
				let here = self.tree[v];
				sidetracks.clear();
				for edge in self.outgoing.of(v) {
					let (_, to, cost) = self.edges[edge as usize];
					if edge != here.edge && self.tree[to].reaches_goal() {
						let extra = cost.saturating_add(self.tree[to].distance) - here.distance;
						sidetracks.push(Sidetrack { extra, edge, to: to as u32 });
					}
				}
				if !sidetracks.is_empty() {
					let first = self.heaps.add_list(&mut sidetracks);
					heap = self.heaps.insert(heap, first);
				}
				self.heap_of[v] = heap;
			}
		}
	}

	impl Iterator for Walks<'_> {
		type Item = u64;

		#[track_caller]
		fn next(&mut self) -> Option<u64> {
			self.try_next().expect("a walk's length does not fit below u64::MAX")
		}
	}

	/// A vertex in the tree of shortest paths to t.
	#[derive(Clone, Copy)]
	struct TreeVertex {
		distance: u64,
		/// The next vertex on the path to t, and the edge to it. The parent of t is t itself.
		parent: u32,
		edge: u32,
	}

	impl TreeVertex {
		#[inline]
		fn reaches_goal(&self) -> bool {
			self.parent != NONE
		}
	}

	/// Runs Dijkstra's algorithm from `t`, against the direction of the edges.
	fn reverse_dijkstra(n: usize, edges: &[(usize, usize, u64)], t: usize) -> Vec<TreeVertex> {
		let incoming = EdgeLists::new(n, edges.iter().map(|&(_, to, _)| to));
		let mut tree = vec![TreeVertex { distance: 0, parent: NONE, edge: NONE }; n];
		tree[t].parent = t as u32;
		let mut open = RadixHeap::new();
		open.push(0, t as u32);
		while let Some((g, v)) = open.pop() {
			if g > tree[v as usize].distance {
				continue;
			}
			for edge in incoming.of(v as usize) {
				let (from, _, cost) = edges[edge as usize];
				let distance = g.saturating_add(cost);
				if distance < tree[from].distance || !tree[from].reaches_goal() {
					tree[from] = TreeVertex { distance, parent: v, edge };
					open.push(distance, from as u32);
				}
			}
		}
		tree
	}

	/// The edges at each vertex, as linked lists. They need only 4 bytes for each edge.
	struct EdgeLists {
		first: Vec<u32>,
		next: Vec<u32>,
	}

	impl EdgeLists {
		/// `vertices` gives the vertex of each edge, in the order of the edges.
		fn new(n: usize, vertices: impl Iterator<Item = usize>) -> EdgeLists {
			let mut first = vec![NONE; n];
			let push_front = |(edge, v): (usize, usize)| {
				let old_first = first[v];
				first[v] = edge as u32;
				old_first
			};
			let next = vertices.enumerate().map(push_front).collect();
			EdgeLists { first, next }
		}

		fn of(&self, v: usize) -> impl Iterator<Item = u32> + '_ {
			let mut next = self.first[v];
			std::iter::from_fn(move || {
				if next == NONE {
					return None;
				}
				let edge = next;
				next = self.next[edge as usize];
				Some(edge)
			})
		}
	}

	/// An edge outside the tree. A walk that takes it becomes longer by `extra`.
	#[derive(Clone, Copy)]
	struct Sidetrack {
		extra: u64,
		edge: u32,
		to: u32,
	}

	impl Sidetrack {
		const END_OF_LIST: Sidetrack = Sidetrack { extra: u64::MAX, edge: NONE, to: NONE };

		#[inline]
		fn is_end_of_list(&self) -> bool {
			self.to == NONE
		}
	}

	/// The heaps of all vertices, with the least `extra` on top.
	///
	/// The sidetracks of one vertex form a sorted list, and only the first of them goes into a heap.
	/// The heaps are *persistent leftist heaps*. An insertion copies O(log n) nodes and shares all the
	/// others, so the old heap stays as it was.
	struct SidetrackHeaps {
		/// All the lists, one after another. Each ends with `END_OF_LIST`.
		lists: Vec<Sidetrack>,
		nodes: Vec<HeapNode>,
	}

	/// Node 0 is the empty heap. Its sidetrack is `END_OF_LIST`.
	const EMPTY_HEAP: u32 = 0;

	#[derive(Clone, Copy)]
	struct HeapNode {
		/// A position in `SidetrackHeaps::lists`.
		sidetrack: u32,
		left: u32,
		right: u32,
		/// The length of the path that always goes right. The left child never has a lower rank.
		rank: u8,
	}

	impl HeapNode {
		#[inline]
		fn without_subheaps(sidetrack: u32) -> HeapNode {
			HeapNode { sidetrack, left: EMPTY_HEAP, right: EMPTY_HEAP, rank: 0 }
		}

		/// The next sidetrack of the same list counts as a third child.
		#[inline]
		fn children(self) -> [Place; 3] {
			[
				Place::in_heap(self.left),
				Place::in_heap(self.right),
				Place::in_list(self.sidetrack + 1),
			]
		}
	}

	/// A place is a heap node, or a later position in a list. The top bit tells which it is.
	#[derive(Clone, Copy)]
	struct Place(u32);

	impl Place {
		const LIST_BIT: u32 = 1 << 31;

		#[inline]
		fn in_heap(node: u32) -> Place {
			Place(node)
		}

		#[inline]
		fn in_list(position: u32) -> Place {
			Place(Place::LIST_BIT + position)
		}
	}

	impl SidetrackHeaps {
		fn new() -> SidetrackHeaps {
			let lists = vec![Sidetrack::END_OF_LIST];
			SidetrackHeaps { lists, nodes: vec![HeapNode::without_subheaps(0)] }
		}

		#[inline]
		fn node(&self, place: Place) -> HeapNode {
			if place.0 >= Place::LIST_BIT {
				HeapNode::without_subheaps(place.0 - Place::LIST_BIT)
			} else {
				self.nodes[place.0 as usize]
			}
		}

		#[inline]
		fn sidetrack(&self, node: HeapNode) -> Sidetrack {
			self.lists[node.sidetrack as usize]
		}

		/// Sorts a list and stores it. Returns the position of its first sidetrack.
		fn add_list(&mut self, sidetracks: &mut [Sidetrack]) -> u32 {
			let first = self.lists.len();
			sidetracks.sort_unstable_by_key(|sidetrack| sidetrack.extra);
			self.lists.extend_from_slice(sidetracks);
			self.lists.push(Sidetrack::END_OF_LIST);
			// One insertion follows, and it adds fewer than 64 nodes.
			let size = self.lists.len().max(self.nodes.len() + 64);
			assert!(size < LIMIT, "too many sidetracks: the heaps must stay below 2^31 nodes");
			first as u32
		}

		/// Returns a new heap that also holds `sidetrack`. The recursion is O(log n) deep.
		fn insert(&mut self, heap: u32, sidetrack: u32) -> u32 {
			let mut node = self.nodes[heap as usize];
			if self.lists[sidetrack as usize].extra <= self.sidetrack(node).extra {
				node = HeapNode { sidetrack, left: heap, right: EMPTY_HEAP, rank: 1 };
			} else {
				node.right = self.insert(node.right, sidetrack);
				if self.nodes[node.left as usize].rank < self.nodes[node.right as usize].rank {
					node = HeapNode { left: node.right, right: node.left, ..node };
				}
				node.rank = self.nodes[node.right as usize].rank + 1;
			}
			self.nodes.push(node);
			self.nodes.len() as u32 - 1
		}
	}

	/// A key has 11 digits in base 64. Level 0 is the lowest digit.
	const LEVELS: usize = 11;
	const DIGIT_BITS: usize = 6;
	const BASE: usize = 1 << DIGIT_BITS;

	/// A priority queue in which no key may be lower than the last key that was popped.
	///
	/// A key goes to the level of its highest digit that differs from that last key. There, the value
	/// of the digit chooses the bucket. So a push takes O(1), and a lower bucket has lower keys.
	struct RadixHeap<T> {
		buckets: Vec<Vec<(u64, T)>>,
		/// Each level has one bit for each of its buckets. The bit is set if the bucket has entries.
		filled: [u64; LEVELS],
		last_key: u64,
	}

	impl<T: Copy> RadixHeap<T> {
		fn new() -> RadixHeap<T> {
			RadixHeap { buckets: vec![Vec::new(); LEVELS * BASE], filled: [0; LEVELS], last_key: 0 }
		}

		#[inline]
		fn push(&mut self, key: u64, value: T) {
			// With the extra 1, a key that equals the last key goes to level 0.
			let different_bits = (key ^ self.last_key) | 1;
			let level = (63 - different_bits.leading_zeros() as usize) / DIGIT_BITS;
			let digit = (key >> (level * DIGIT_BITS)) as usize % BASE;
			self.buckets[level * BASE + digit].push((key, value));
			self.filled[level] |= 1 << digit;
		}

		#[inline]
		fn pop(&mut self) -> Option<(u64, T)> {
			loop {
				let level = self.filled.iter().position(|&bits| bits != 0)?;
				let digit = self.filled[level].trailing_zeros() as usize;
				let bucket = &mut self.buckets[level * BASE + digit];
				// At level 0, all keys in a bucket are equal.
				if level == 0 || bucket.len() == 1 {
					let (key, value) = bucket.pop()?;
					if bucket.is_empty() {
						self.filled[level] ^= 1 << digit;
						// Without this, every bucket would keep the most memory that it ever had.
						bucket.shrink_to(512);
					}
					self.last_key = key;
					return Some((key, value));
				}
				self.last_key = bucket.iter().map(|&(key, _)| key).min()?;
				self.filled[level] ^= 1 << digit;
				self.spread(level * BASE + digit);
			}
		}

		/// Pushes the entries of a bucket again. They now share its digit with `last_key`, so they all
		/// go to lower levels.
		#[inline]
		fn spread(&mut self, bucket: usize) {
			while let Some((key, value)) = self.buckets[bucket].pop() {
				self.push(key, value);
				// Give memory back on the way, or a huge bucket would be stored twice.
				if self.buckets[bucket].len() % 1024 == 512 {
					self.buckets[bucket].shrink_to_fit();
				}
			}
		}
	}
}
