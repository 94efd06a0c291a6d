#[allow(dead_code)]
pub mod kth_path {
	//! A fast A* finds the lengths of the K shortest walks between two vertices.
	//!
	//! - Use when: `plain_kth` is too slow. The call `k_shortest_walks` is the same, so only the
	//!   import changes. A walk may repeat vertices and edges, and it may pass through t. Parallel
	//!   edges make different walks. If s = t, the first walk is the empty one, with length 0. If
	//!   your problem does not count it, ask for k + 1 walks. Equal lengths are repeated, so call
	//!   `k_distinct_lengths` for "strictly second shortest". `eppstein` also gives the edges of
	//!   each walk.
	//! - Requires: every vertex must be below n. There must be fewer than 2^32 vertices and edges.
	//!   Costs go from 0 to 2^63, and each answer must fit below `u64::MAX`. It panics otherwise.
	//! - Time: O(m log m + k·n log k) at worst, for m edges. Each walk takes one step for each of
	//!   its new edges. On a long ring where k·n is above 10^8, use `eppstein`.
	//! - Memory: O(n + m + k).
	//! - Solves: poj_kth_path, cses_flight_routes, luogu_cow_jogging, poj_roadblocks.
	//! - Do not edit: h, because the search needs the exact distance to t. If you must change the
	//!   search, edit `plain_kth`.
	//!
	//! How it works: the three steps are those of `plain_kth`. Dijkstra's algorithm on the reversed edges
	//! gives an exact h. Then A* finds the walks in order of length, and the pops of the goal are counted.
	//! What is new is that the edges out of a vertex are sorted by cost + h. The first edge keeps f the
	//! same, so A* follows first edges straight to t without the heap. At each vertex it pushes only the
	//! next edge of the sorted list, because the edges after that one cannot be needed sooner.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::kth_path::{k_distinct_lengths, k_shortest_walks};
	//!
	//! // An edge is (from, to, cost). The vertices are numbered from 0.
	//! let edges = [(0, 1, 1), (1, 0, 1), (1, 2, 1), (0, 2, 4)];
	//! let (n, s, t, k) = (3, 0, 2, 4);
	//! assert_eq!(k_shortest_walks(n, &edges, s, t, k), [2, 4, 4, 6]);
	//! assert_eq!(k_distinct_lengths(n, &edges, s, t, k), [2, 4, 6, 8]);
	//!
	//! // No walk leads from t back to s.
	//! assert!(k_shortest_walks(n, &edges, t, s, k).is_empty());
	//! ```
	use std::cmp::Reverse;
	use std::collections::{BTreeSet, BinaryHeap};

	/// An edge is (from, to, cost).
	pub type Edge = (usize, usize, u64);

	/// Returns the lengths of the `k` shortest walks from `s` to `t`, from the shortest to the
	/// longest. The list is shorter if there are fewer walks.
	#[track_caller]
	pub fn k_shortest_walks(n: usize, edges: &[Edge], s: usize, t: usize, k: usize) -> Vec<u64> {
		// Step 1: the reverse Dijkstra gives the exact h.
		let mut choices = Choices::new(reverse_dijkstra(n, edges, s, t, k), s);

		// Step 2: A* keeps no best g, so each entry of its open set is a different walk.
		let mut open = BestWalks::new(k);
		open.push(choices.shortest_walk());
		let mut lengths = Vec::new();
		while lengths.len() < k {
			let mut walk = match open.pop() {
				Some(walk) => walk,
				None => break,
			};
			check_length(walk.f);
			loop {
				open.push(choices.with_next_choice(walk));
				let v = choices.end_of(walk);
				if v == t {
					break;
				}
				// A first choice keeps f the same, so A* would pop it next. It does not need the heap.
				walk.choice = choices.first_of(v);
			}

			// Step 3: this is a pop of the goal, so count it. A longer walk may leave t and come back.
			lengths.push(walk.f);
			open.push(choices.with_first_choice(t, walk.f));
		}
		lengths
	}

	/// Returns the `k` least different lengths of walks from `s` to `t`, from the shortest to the
	/// longest. The list is shorter if there are fewer lengths.
	///
	/// It takes O(k·m log(k·m)) time and O(m + k·n) memory, even if billions of walks tie.
	#[track_caller]
	pub fn k_distinct_lengths(n: usize, edges: &[Edge], s: usize, t: usize, k: usize) -> Vec<u64> {
		let mut choices = Choices::new(reverse_dijkstra(n, edges, s, t, k), s);
		// Any number of walks can have one length, so none may be dropped.
		let mut open = BestWalks::new(usize::MAX);
		open.push(choices.shortest_walk());
		let mut last_f = vec![u64::MAX; n];
		let mut lengths = Vec::new();
		while lengths.len() < k {
			let walk = match open.pop() {
				Some(walk) => walk,
				None => break,
			};
			check_length(walk.f);
			// Because h is exact, every f is the length of some walk to t.
			if lengths.last() != Some(&walk.f) {
				lengths.push(walk.f);
			}
			open.push(choices.with_next_choice(walk));
			// Two walks that reach v with the same f lead to the same lengths, so one is enough.
			let v = choices.end_of(walk);
			if last_f[v] != walk.f {
				last_f[v] = walk.f;
				open.push(choices.with_first_choice(v, walk.f));
			}
		}
		lengths
	}

	/// Runs Dijkstra's algorithm from `t`, against the direction of the edges. It stops when the other
	/// vertices are too far from `t` to be on one of the `k` walks.
	#[track_caller]
	fn reverse_dijkstra(n: usize, edges: &[Edge], s: usize, t: usize, k: usize) -> Graph<'_> {
		assert!(s < n, "the start {} is not below n = {}", s, n);
		assert!(t < n, "the goal {} is not below n = {}", t, n);
		let mut graph = Graph::new(n, edges);
		let mut open = PackedHeap::new(n);
		graph.vertices[t].h = 0;
		open.push(0, t);
		let mut longest_needed = u64::MAX;
		while let Some((h, v)) = open.pop() {
			if h > longest_needed {
				break;
			}
			// Lazy deletion: skip this entry if a shorter path was found after it was pushed.
			if h > graph.h(v) {
				continue;
			}
			graph.settle(v, |from, start, cost| {
				// Relax the edge.
				let new_h = h.saturating_add(cost);
				if new_h < start.h || !start.is_reached() {
					start.h = new_h;
					open.push(new_h, from);
				}
			});
			if v == s {
				longest_needed = bound_on_length(&graph, s, t, k);
			}
		}
		graph
	}

	/// Returns a length that no answer exceeds. It looks for k different lengths among the walks that
	/// leave a shortest path only once. If there are too few, it returns `u64::MAX`.
	fn bound_on_length(graph: &Graph<'_>, s: usize, t: usize, k: usize) -> u64 {
		let mut bound = u64::MAX;
		let mut lengths = BTreeSet::new();
		let mut v = s;
		while v != t {
			let g = graph.h(s) - graph.h(v);
			let mut next = v;
			for choice in graph.choices_of(v) {
				if choice.cost_to_goal == graph.h(v) {
					next = choice.to as usize;
				}
				let length = g.saturating_add(choice.cost_to_goal);
				if length >= bound {
					continue;
				}
				let is_new = lengths.insert(length);
				if is_new && lengths.len() >= k {
					lengths.remove(&bound);
					bound = *lengths.iter().next_back().unwrap();
				}
			}
			v = next;
		}
		bound
	}

	/// Sums stop at `u64::MAX` during the search. Such a sum must never become an answer.
	#[track_caller]
	fn check_length(length: u64) {
		assert!(length < u64::MAX, "a walk's length does not fit below u64::MAX");
	}

	/// A walk whose last edge is `Choices::all[choice]`. Its length is `f` if it then takes a
	/// shortest path to t. Walks are ordered by `f` first.
	#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
	struct Walk {
		f: u64,
		choice: usize,
	}

	/// An edge that a walk can take.
	#[derive(Clone, Copy)]
	struct Choice {
		/// The cost of the edge plus the h of its end.
		cost_to_goal: u64,
		to: u32,
		/// True for the most expensive choice of its vertex.
		is_last: bool,
	}

	/// The edges out of each vertex, sorted by cost + h. A vertex is sorted when a walk first visits it.
	struct Choices<'a> {
		graph: Graph<'a>,
		/// Choice 0 is an extra edge of cost 0 into s. Every walk begins with it.
		all: Vec<Choice>,
		/// Where the choices of each vertex begin. It is 0 until they are sorted.
		first: Vec<u32>,
	}

	impl<'a> Choices<'a> {
		fn new(graph: Graph<'a>, s: usize) -> Choices<'a> {
			let all = vec![Choice { cost_to_goal: graph.h(s), to: s as u32, is_last: true }];
			Choices { first: vec![0; graph.vertices.len()], graph, all }
		}

		fn shortest_walk(&self) -> Option<Walk> {
			let walk = Walk { f: self.all[0].cost_to_goal, choice: 0 };
			if self.graph.vertices[self.end_of(walk)].is_reached() {
				Some(walk)
			} else {
				None
			}
		}

		fn end_of(&self, walk: Walk) -> usize {
			self.all[walk.choice].to as usize
		}

		/// Returns the best choice of a vertex that has one. The first call sorts its choices.
		#[inline]
		fn first_of(&mut self, v: usize) -> usize {
			if self.first[v] == 0 {
				let first = self.all.len();
				self.first[v] = first as u32;
				self.all.extend(self.graph.choices_of(v));
				// In a tie, the end that was settled first must win. Then first choices always lead
				// to t, and never go around a cycle of cost 0.
				let choices = &mut self.all[first..];
				choices.reverse();
				choices.sort_by_key(|choice| choice.cost_to_goal);
				choices[choices.len() - 1].is_last = true;
			}
			self.first[v] as usize
		}

		/// Returns the walk that takes the next best choice in place of its last one.
		#[inline]
		fn with_next_choice(&self, walk: Walk) -> Option<Walk> {
			if self.all[walk.choice].is_last {
				return None;
			}
			let g = walk.f - self.all[walk.choice].cost_to_goal;
			let choice = walk.choice + 1;
			Some(Walk { f: g.saturating_add(self.all[choice].cost_to_goal), choice })
		}

		/// Returns the walk that reaches `v` with this `f`, and leaves it by the best choice.
		#[inline]
		fn with_first_choice(&mut self, v: usize, f: u64) -> Option<Walk> {
			if self.graph.vertices[v].first_out == NO_EDGE {
				return None;
			}
			let g = f - self.graph.h(v);
			let choice = self.first_of(v);
			Some(Walk { f: g.saturating_add(self.all[choice].cost_to_goal), choice })
		}
	}

	const NO_EDGE: u32 = u32::MAX;

	/// The graph, and the h of each vertex.
	///
	/// Each edge is in one linked list. At first that is the list of edges into its end. When its
	/// end is *settled*, which means that its h is final, it moves to the list of edges out of its
	/// start. So the edges that a walk may need are found with no extra pass.
	struct Graph<'a> {
		edges: &'a [Edge],
		next_edge: Vec<u32>,
		vertices: Vec<Vertex>,
	}

	/// The search reads these fields together, so one cache miss fetches them all.
	#[derive(Clone, Copy)]
	struct Vertex {
		/// The best distance to t so far.
		h: u64,
		/// The first edge in the list of edges into this vertex.
		first_in: u32,
		/// The first edge in the list of its edges to settled vertices.
		first_out: u32,
	}

	impl Vertex {
		/// An edge to a settled vertex counts, even if its sum does not fit.
		#[inline]
		fn is_reached(&self) -> bool {
			self.h < u64::MAX || self.first_out != NO_EDGE
		}
	}

	impl<'a> Graph<'a> {
		#[track_caller]
		fn new(n: usize, edges: &'a [Edge]) -> Graph<'a> {
			let m = edges.len();
			assert!(n < u32::MAX as usize, "too many vertices: {} is not below 2^32 - 1", n);
			assert!(m < NO_EDGE as usize, "too many edges: {} is not below 2^32 - 1", m);
			let mut vertices =
				vec![Vertex { h: u64::MAX, first_in: NO_EDGE, first_out: NO_EDGE }; n];
			let mut next_edge = Vec::with_capacity(m);
			for &(from, to, cost) in edges {
				assert!(from.max(to) < n, "edge {} -> {} has an end not below n = {}", from, to, n);
				assert!(cost <= 1 << 63, "the cost {} looks like a negative number", cost);
				let id = next_edge.len() as u32;
				next_edge.push(vertices[to].first_in);
				vertices[to].first_in = id;
			}
			Graph { edges, next_edge, vertices }
		}

		fn h(&self, v: usize) -> u64 {
			self.vertices[v].h
		}

		/// Calls `visit(from, its vertex, cost)` for each edge into `v`, and then moves that edge.
		#[inline(always)]
		fn settle(&mut self, v: usize, mut visit: impl FnMut(usize, &mut Vertex, u64)) {
			let mut id = self.vertices[v].first_in;
			while id != NO_EDGE {
				let (from, _, cost) = self.edges[id as usize];
				let start = &mut self.vertices[from];
				visit(from, start, cost);
				let next_in = self.next_edge[id as usize];
				self.next_edge[id as usize] = start.first_out;
				start.first_out = id;
				id = next_in;
			}
		}

		/// Lists the edges from `v` to settled vertices. The end that was settled last comes first.
		fn choices_of(&self, v: usize) -> impl Iterator<Item = Choice> + '_ {
			let mut id = self.vertices[v].first_out;
			std::iter::from_fn(move || {
				let &(_, to, cost) = self.edges.get(id as usize)?;
				id = self.next_edge[id as usize];
				Some(Choice {
					cost_to_goal: cost.saturating_add(self.h(to)),
					to: to as u32,
					is_last: false,
				})
			})
		}
	}

	/// The open set. Each entry is a different walk of length f, so only the best k can matter.
	struct BestWalks {
		heap: BinaryHeap<Reverse<Walk>>,
		k: usize,
		/// We already have k walks that are not longer than this.
		cutoff: Option<u64>,
	}

	impl BestWalks {
		fn new(k: usize) -> BestWalks {
			BestWalks { heap: BinaryHeap::new(), k, cutoff: None }
		}

		/// Adds the walk, if there is one.
		#[inline]
		fn push(&mut self, walk: Option<Walk>) {
			if let Some(walk) = walk {
				if self.cutoff.map_or(true, |cutoff| walk.f < cutoff) {
					self.heap.push(Reverse(walk));
					if self.heap.len() / 2 > self.k {
						self.drop_useless_walks();
					}
				}
			}
		}

		fn pop(&mut self) -> Option<Walk> {
			self.heap.pop().map(|Reverse(walk)| walk)
		}

		/// Keeps the best k walks. It runs only when there are 2k, so it costs O(1) for each push.
		fn drop_useless_walks(&mut self) {
			let mut walks = std::mem::take(&mut self.heap).into_vec();
			walks.select_nth_unstable_by_key(self.k, |Reverse(walk)| walk.f);
			let Reverse(first_dropped) = walks[self.k];
			self.cutoff = Some(first_dropped.f);
			walks.truncate(self.k);
			self.heap = BinaryHeap::from(walks);
		}
	}

	/// A heap is faster when its entries are small. So if h and the vertex fit together in 64 bits,
	/// the entry goes to `narrow`. Every h in `wide` is too large for that, and comes out later.
	struct PackedHeap {
		vertex_bits: u32,
		narrow: BinaryHeap<Reverse<u64>>,
		wide: BinaryHeap<Reverse<(u64, usize)>>,
	}

	impl PackedHeap {
		fn new(n: usize) -> PackedHeap {
			let vertex_bits = n.next_power_of_two().trailing_zeros();
			PackedHeap { vertex_bits, narrow: BinaryHeap::new(), wide: BinaryHeap::new() }
		}

		#[inline]
		fn push(&mut self, h: u64, vertex: usize) {
			if h <= u64::MAX >> self.vertex_bits {
				self.narrow.push(Reverse((h << self.vertex_bits) | vertex as u64));
			} else {
				self.wide.push(Reverse((h, vertex)));
			}
		}

		#[inline]
		fn pop(&mut self) -> Option<(u64, usize)> {
			match self.narrow.pop() {
				Some(Reverse(entry)) => {
					let vertex = entry & ((1 << self.vertex_bits) - 1);
					Some((entry >> self.vertex_bits, vertex as usize))
				}
				None => self.wide.pop().map(|Reverse(entry)| entry),
			}
		}
	}
}
