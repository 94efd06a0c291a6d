#[allow(dead_code)]
pub mod eppstein {
	//! All walks from s to t in order of length, as an iterator, by Eppstein's method.
	//!
	//! - Use when: k is huge or unknown, or walks are long. Walks may repeat vertices and edges
	//!   and pass through t; parallel edges make different walks. Where s = t the empty walk is
	//!   the first. With a cycle on the way the iterator never ends: use `take`. Equal lengths
	//!   repeat, perhaps billions of times: to count them once, call `kth_path::k_distinct_lengths`.
	//!   `edges_of` gives the walks themselves.
	//! - Requires: vertices below n, fewer than 2^31 edges and walks, and each length yielded
	//!   below `u64::MAX`; panics otherwise. Zero costs are fine.
	//! - Time: O(n + m log) in all, then O(log) amortised a walk; each log is at most 64.
	//! - Memory: O(m + n log n), at most about 56 bytes a walk, and up to 6 MB of spare room.
	//! - Solves: yosupo_k_shortest_walk, luogu_magic_pigs.
	//! - Do not edit: the heaps or the queue, which needs lengths that never fall. Change the edges
	//!   that you pass, or edit `plain_kth`.
	//!
	//! ```
	//! use astar_kit::eppstein::Walks;
	//!
	//! let edges = [(0, 1, 1), (1, 0, 1), (1, 2, 1), (0, 2, 9)]; // (from, to, cost), 0-based
	//! let mut walks = Walks::new(3, &edges, 0, 2);
	//! assert_eq!(walks.by_ref().take(3).collect::<Vec<u64>>(), [2, 4, 6]);
	//! assert_eq!(walks.edges_of(1), [0, 1, 0, 2]); // the second walk, as positions in `edges`
	//! assert_eq!(walks.try_next(), Ok(Some(8))); // as `next`, but too long a walk is an `Err`
	//! ```
	//!
	//! A walk follows the tree of shortest paths to t, except where it takes a *sidetrack*, which
	//! adds a fixed extra length. So a walk is a list of sidetracks, and the walks just above it
	//! either swap its last sidetrack for the next dearer one or add one more.

	const NONE: u32 = u32::MAX;
	/// Marks a position in `sidetracks`, as against one in `heaps`.
	const IN_RUN: u32 = 1 << 31;

	#[derive(Clone, Copy)]
	struct Vertex {
		to_goal: u64,
		/// The next vertex on the tree; `NONE` if t is out of reach. t is its own parent.
		parent: u32,
		tree_edge: u32,
	}

	#[derive(Clone, Copy)]
	struct Sidetrack {
		extra: u64,
		edge: u32,
		to: u32,
	}

	/// Ends a sorted run of sidetracks.
	const RUN_END: Sidetrack = Sidetrack { extra: u64::MAX, edge: NONE, to: NONE };

	/// A node of a persistent leftist heap, which holds the first sidetrack of a run.
	#[derive(Clone, Copy)]
	#[repr(C, packed)] // 13 bytes: there can be n log n of them
	struct HeapNode {
		sidetrack: u32,
		left: u32,
		right: u32,
		rank: u8,
	}

	/// The next walk's length is `u64::MAX` or more.
	#[derive(Clone, Copy, Debug, PartialEq, Eq)]
	pub struct WalkTooLong;

	/// Yields the lengths of the walks, ascending.
	pub struct Walks<'a> {
		edges: &'a [(usize, usize, u64)],
		s: usize,
		t: usize,
		vertices: Vec<Vertex>,
		outgoing: EdgeLists,
		/// A sorted run for each vertex, made on first use.
		sidetracks: Vec<Sidetrack>,
		/// All heaps share these nodes; node 0 is the empty heap.
		heaps: Vec<HeapNode>,
		/// The heap of the runs on each vertex's tree path; `NONE` until first used.
		roots: Vec<u32>,
		/// By length: (the last sidetrack's place, the yielded walk that it extends).
		open: RadixHeap<(u32, u32)>,
		/// For each walk: (its last sidetrack's edge, the walk that it extends).
		yielded: Vec<(u32, u32)>,
	}

	impl<'a> Walks<'a> {
		/// Runs the reverse Dijkstra; the rest of the work is done as walks are asked for.
		#[track_caller]
		pub fn new(n: usize, edges: &'a [(usize, usize, u64)], s: usize, t: usize) -> Walks<'a> {
			assert!(s < n && t < n, "the start {} or the goal {} is not below n = {}", s, t, n);
			assert!(n.max(edges.len()) < IN_RUN as usize, "too many vertices or edges");
			for &(from, to, _) in edges {
				assert!(from.max(to) < n, "edge {} -> {} has an end not below n = {}", from, to, n);
			}
			let vertices = reverse_dijkstra(n, edges, t);
			let outgoing = EdgeLists::new(n, edges.iter().map(|edge| edge.0));
			// A made-up sidetrack into s, in a run of its own, stands for the shortest walk.
			let sidetracks = vec![Sidetrack { extra: 0, edge: NONE, to: s as u32 }, RUN_END];
			let mut open = RadixHeap::new();
			if vertices[s].parent != NONE {
				open.push(vertices[s].to_goal, (IN_RUN, NONE));
			}
			let heaps = vec![HeapNode { sidetrack: 1, left: 0, right: 0, rank: 0 }];
			let (roots, yielded) = (vec![NONE; n], Vec::new());
			Walks { edges, s, t, vertices, outgoing, sidetracks, heaps, roots, open, yielded }
		}

		/// As `next`, but a length that does not fit is an error in place of a panic.
		pub fn try_next(&mut self) -> Result<Option<u64>, WalkTooLong> {
			let (length, (place, prefix)) = match self.open.pop() {
				Some((u64::MAX, _)) => return Err(WalkTooLong),
				Some(entry) => entry,
				None => return Ok(None),
			};
			assert!(self.yielded.len() < IN_RUN as usize, "too many walks");
			let (node, this) = (self.node(place), self.yielded.len() as u32);
			let last = self.sidetracks[node.sidetrack as usize];
			self.yielded.push((last.edge, prefix));
			for &dearer in &[node.left, node.right, IN_RUN + node.sidetrack + 1] {
				self.offer(prefix, length - last.extra, dearer);
			}
			if self.roots[last.to as usize] == NONE {
				self.build_heap(last.to as usize);
			}
			self.offer(this, length, self.roots[last.to as usize]);
			Ok(Some(length))
		}

		/// The edges of a walk already yielded (0 is the first), as positions in `edges`.
		#[track_caller]
		pub fn edges_of(&self, walk: usize) -> Vec<usize> {
			assert!(walk < self.yielded.len(), "walk {} has not been yielded", walk);
			let (mut sidetracks, mut last) = (Vec::new(), self.yielded[walk]);
			while last.0 != NONE {
				sidetracks.push(last.0 as usize);
				last = self.yielded[last.1 as usize];
			}
			let (mut route, mut v) = (Vec::new(), self.s);
			while v != self.t || !sidetracks.is_empty() {
				let edge = match sidetracks.last() {
					Some(&edge) if self.edges[edge].0 == v => {
						sidetracks.pop();
						edge
					}
					_ => self.vertices[v].tree_edge as usize,
				};
				route.push(edge);
				v = self.edges[edge].1;
			}
			route
		}

		/// The heap of `v`: its parent's, with its own run added. No recursion: paths are long.
		#[inline(never)] // most walks find it built
		fn build_heap(&mut self, mut v: usize) {
			let mut unbuilt = Vec::new();
			while self.roots[v] == NONE && unbuilt.last() != Some(&v) {
				unbuilt.push(v);
				v = self.vertices[v].parent as usize;
			}
			let mut root = if self.roots[v] == NONE { 0 } else { self.roots[v] };
			for &v in unbuilt.iter().rev() {
				let (here, start) = (self.vertices[v], self.sidetracks.len());
				for edge in self.outgoing.of(v).filter(|&edge| edge != here.tree_edge) {
					let (_, to, cost) = self.edges[edge as usize];
					if self.vertices[to].parent != NONE {
						let extra = cost.saturating_add(self.vertices[to].to_goal) - here.to_goal;
						self.sidetracks.push(Sidetrack { extra, edge, to: to as u32 });
					}
				}
				if self.sidetracks.len() > start {
					self.sidetracks[start..].sort_unstable_by_key(|sidetrack| sidetrack.extra);
					self.sidetracks.push(RUN_END);
					root = self.insert(root, start as u32);
					assert!(self.heaps.len().max(self.sidetracks.len()) < IN_RUN as usize);
				}
				self.roots[v] = root;
			}
		}

		/// A new heap; the old one stays whole. It recurses down the right spine, O(log n) deep.
		fn insert(&mut self, heap: u32, sidetrack: u32) -> u32 {
			let mut node = self.heaps[heap as usize];
			let extra = |sidetrack: u32| self.sidetracks[sidetrack as usize].extra;
			if extra(sidetrack) <= extra(node.sidetrack) {
				node = HeapNode { sidetrack, left: heap, right: 0, rank: 1 };
			} else {
				node.right = self.insert(node.right, sidetrack);
				if self.heaps[node.left as usize].rank < self.heaps[node.right as usize].rank {
					node = HeapNode { left: node.right, right: node.left, ..node };
				}
				node.rank = self.heaps[node.right as usize].rank + 1;
			}
			self.heaps.push(node);
			self.heaps.len() as u32 - 1
		}

		#[inline]
		fn node(&self, place: u32) -> HeapNode {
			match place.checked_sub(IN_RUN) {
				Some(sidetrack) => HeapNode { sidetrack, left: 0, right: 0, rank: 0 },
				None => self.heaps[place as usize],
			}
		}

		/// Queues the walk `prefix`, of length `base`, with the sidetrack at `place` added.
		#[inline]
		fn offer(&mut self, prefix: u32, base: u64, place: u32) {
			let sidetrack = self.sidetracks[self.node(place).sidetrack as usize];
			if sidetrack.to != NONE {
				self.open.push(base.saturating_add(sidetrack.extra), (place, prefix));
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

	fn reverse_dijkstra(n: usize, edges: &[(usize, usize, u64)], t: usize) -> Vec<Vertex> {
		let incoming = EdgeLists::new(n, edges.iter().map(|edge| edge.1));
		let mut vertices = vec![Vertex { to_goal: 0, parent: NONE, tree_edge: NONE }; n];
		vertices[t].parent = t as u32;
		let mut open = RadixHeap::new();
		open.push(0, t as u32);
		while let Some((distance, v)) = open.pop() {
			if distance > vertices[v as usize].to_goal {
				continue;
			}
			for edge in incoming.of(v as usize) {
				let (from, _, cost) = edges[edge as usize];
				let to_goal = distance.saturating_add(cost);
				if to_goal < vertices[from].to_goal || vertices[from].parent == NONE {
					vertices[from] = Vertex { to_goal, parent: v, tree_edge: edge };
					open.push(to_goal, from as u32);
				}
			}
		}
		vertices
	}

	/// The edges at each vertex, as linked lists.
	struct EdgeLists {
		first: Vec<u32>,
		next: Vec<u32>,
	}

	impl EdgeLists {
		fn new(n: usize, ends: impl Iterator<Item = usize>) -> EdgeLists {
			let mut first = vec![NONE; n];
			let link = |(edge, v): (usize, usize)| std::mem::replace(&mut first[v], edge as u32);
			let next = ends.enumerate().map(link).collect();
			EdgeLists { first, next }
		}

		fn of(&self, v: usize) -> impl Iterator<Item = u32> + '_ {
			let real = |edge: u32| Some(edge).filter(|&edge| edge != NONE);
			std::iter::successors(real(self.first[v]), move |&edge| real(self.next[edge as usize]))
		}
	}

	/// A queue for keys that never fall below the last one popped. A key's bucket is the place and
	/// the value of its highest base-64 digit that differs from `last`, so a push is O(1).
	struct RadixHeap<T> {
		buckets: Vec<Vec<(u64, T)>>,
		/// For each place, a bit for each digit whose bucket is not empty.
		filled: [u64; 11],
		last: u64,
	}

	impl<T: Copy> RadixHeap<T> {
		fn new() -> RadixHeap<T> {
			RadixHeap { buckets: vec![Vec::new(); 11 * 64], filled: [0; 11], last: 0 }
		}

		#[inline]
		fn push(&mut self, key: u64, value: T) {
			let place = (63 - ((key ^ self.last) | 1).leading_zeros() as usize) / 6;
			let digit = (key >> (place * 6)) as usize % 64;
			self.buckets[place * 64 + digit].push((key, value));
			self.filled[place] |= 1 << digit;
		}

		#[inline]
		fn pop(&mut self) -> Option<(u64, T)> {
			loop {
				let place = self.filled.iter().position(|&digits| digits != 0)?;
				let digit = self.filled[place].trailing_zeros() as usize;
				let lowest = place * 64 + digit;
				// At place 0 a bucket's keys are all equal. Any other crowd is spread lower down.
				if place == 0 || self.buckets[lowest].len() == 1 {
					let entry = self.buckets[lowest].pop()?;
					if self.buckets[lowest].is_empty() {
						self.filled[place] ^= 1 << digit;
						self.buckets[lowest].shrink_to(512); // or each bucket would keep its peak
					}
					self.last = entry.0;
					return Some(entry);
				}
				self.filled[place] ^= 1 << digit;
				self.last = self.buckets[lowest].iter().map(|entry| entry.0).min()?;
				while let Some((key, value)) = self.buckets[lowest].pop() {
					self.push(key, value);
					// Hand memory back on the way, or a huge bucket would be held twice.
					if self.buckets[lowest].len() % 1024 == 512 {
						self.buckets[lowest].shrink_to_fit();
					}
				}
			}
		}
	}
}
