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
	//! - Requires: every vertex must be below n. There must be fewer than 2^32 vertices and edges,
	//!   and each answer must fit below `u64::MAX`. It panics otherwise. Edges may cost 0.
	//! - Time: O(m log m + k·n log k) at worst, for m edges. Each walk takes one step for each of
	//!   its new edges. On a long ring where k·n is above 10^8, use `eppstein`.
	//! - Memory: O(n + m + k).
	//! - Solves: poj_kth_path, cses_flight_routes, luogu_cow_jogging, poj_roadblocks.
	//! - Do not edit: h, because the search needs the exact distance to t. If you must change the
	//!   search, edit `plain_kth`.
	//!
	//! How it works: Dijkstra's algorithm on the reversed edges gives an exact h, and then A* finds
	//! the walks in order of length, as in `plain_kth`. The edges out of each vertex are sorted by
	//! cost + h. The first edge keeps f the same, so the search follows first edges straight to t
	//! without the heap. At each vertex it pushes only the next edge of the sorted list, because
	//! the edges after that one cannot be needed sooner. So each pop gives one whole walk.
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
	use std::collections::BinaryHeap;
	use std::ops::Range;

	/// An edge is (from, to, cost).
	pub type Edge = (usize, usize, u64);

	const NO_EDGE: u32 = u32::MAX;

	/// Returns the lengths of the `k` shortest walks from `s` to `t`, from the shortest to the
	/// longest. The list is shorter if there are fewer walks.
	#[track_caller]
	pub fn k_shortest_walks(n: usize, edges: &[Edge], s: usize, t: usize, k: usize) -> Vec<u64> {
		let mut graph = ChoiceGraph::new(n, edges, s, t);
		let mut open = BestWalks::new(k);
		if let Some(walk) = graph.shortest_walk() {
			open.push(walk);
		}
		let mut lengths = Vec::new();
		while lengths.len() < k {
			let mut walk = match open.pop() {
				Some(walk) => walk,
				None => break,
			};
			check_length(walk.f);
			// A first choice keeps f the same, so A* could pop it next. It does not need the heap.
			loop {
				let v = graph.next_vertex(walk);
				if let Some(other) = graph.with_next_choice(walk) {
					open.push(other);
				}
				graph.sort_choices(v);
				if v == t {
					break;
				}
				walk = Walk { f: walk.f, vertex: v, choice: graph.first[v] as usize };
			}
			lengths.push(walk.f);
			// A longer walk may leave t and come back to it.
			if let Some(longer) = graph.with_first_choice(t, walk.f) {
				open.push(longer);
			}
			open.drop_useless_walks();
		}
		lengths
	}

	/// Returns the `k` least different lengths of walks from `s` to `t`, from the shortest to the
	/// longest. The list is shorter if there are fewer lengths.
	///
	/// It takes O(k·m log(k·m)) time and O(m + k·n) memory, even if billions of walks tie.
	#[track_caller]
	pub fn k_distinct_lengths(n: usize, edges: &[Edge], s: usize, t: usize, k: usize) -> Vec<u64> {
		let mut graph = ChoiceGraph::new(n, edges, s, t);
		let mut open = BinaryHeap::new();
		if let Some(walk) = graph.shortest_walk() {
			open.push(Reverse(walk));
		}
		let mut last_f = vec![u64::MAX; n];
		let mut lengths = Vec::new();
		while lengths.len() < k {
			let walk = match open.pop() {
				Some(Reverse(walk)) => walk,
				None => break,
			};
			check_length(walk.f);
			// Because h is exact, every f is the length of some walk to t.
			if lengths.last() != Some(&walk.f) {
				lengths.push(walk.f);
			}
			let v = graph.next_vertex(walk);
			if let Some(other) = graph.with_next_choice(walk) {
				open.push(Reverse(other));
			}
			// Two walks that reach v with the same f lead to the same lengths, so one is enough.
			if last_f[v] == walk.f {
				continue;
			}
			last_f[v] = walk.f;
			graph.sort_choices(v);
			if let Some(longer) = graph.with_first_choice(v, walk.f) {
				open.push(Reverse(longer));
			}
		}
		lengths
	}

	/// Returns the distance from each vertex to `t`, which is the exact h.
	///
	/// A vertex that cannot reach `t` gets `None`. A distance that does not fit becomes `u64::MAX`.
	#[track_caller]
	pub fn distances_to(n: usize, edges: &[Edge], t: usize) -> Vec<Option<u64>> {
		reverse_dijkstra(n, edges, t).distance
	}

	/// Sums stop at `u64::MAX` during the search. Such a sum must never become an answer.
	#[track_caller]
	fn check_length(length: u64) {
		assert!(length < u64::MAX, "a walk's length does not fit below u64::MAX");
	}

	/// A walk that has come to `vertex`, and leaves it by `ChoiceGraph::choices[choice]`.
	/// Its length is `f` if it then takes a shortest path to t. Walks are ordered by `f` first.
	#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
	struct Walk {
		f: u64,
		vertex: usize,
		choice: usize,
	}

	/// An edge that a walk can take. Choices are ordered by their fields, from top to bottom.
	#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
	struct Choice {
		/// The cost of the edge plus the h of its end.
		cost_to_goal: u64,
		/// The edge of the shortest-path tree wins a tie. So first choices always lead to t, and
		/// never go around a cycle of cost 0.
		is_off_tree: bool,
		to: u32,
	}

	/// The edges from which t can be reached, grouped by their first vertex.
	/// An extra vertex n has one edge of cost 0 into s. Every walk begins with that edge.
	struct ChoiceGraph {
		h: Vec<Option<u64>>,
		/// The choices of v are `choices[first[v]..first[v + 1]]`.
		first: Vec<u32>,
		choices: Vec<Choice>,
		is_sorted: Vec<bool>,
	}

	impl ChoiceGraph {
		#[track_caller]
		fn new(n: usize, edges: &[Edge], s: usize, t: usize) -> ChoiceGraph {
			assert!(s < n, "the start {} is not below n = {}", s, n);
			assert!(n < u32::MAX as usize, "too many vertices: {} is not below 2^32 - 1", n);
			let PathTree { distance: h, first_edge } = reverse_dijkstra(n, edges, t);

			// This is a counting sort. After the sums, `first[v]` is the end of the group of v.
			// Filling the group from the back moves it to the start.
			let mut first = vec![0u32; n + 2];
			for &(from, to, _) in edges {
				if h[to].is_some() {
					first[from] += 1;
				}
			}
			for v in 1..=n {
				first[v] += first[v - 1];
			}
			let mut choices = Vec::with_capacity(first[n] as usize + 1);
			choices.resize(first[n] as usize, Choice::default());
			for (id, &(from, to, cost)) in edges.iter().enumerate() {
				if let Some(rest) = h[to] {
					first[from] -= 1;
					choices[first[from] as usize] = Choice {
						cost_to_goal: cost.saturating_add(rest),
						is_off_tree: first_edge[from] != id as u32,
						to: to as u32,
					};
				}
			}
			if let Some(cost_to_goal) = h[s] {
				choices.push(Choice { cost_to_goal, is_off_tree: false, to: s as u32 });
			}
			first[n + 1] = choices.len() as u32;
			ChoiceGraph { h, first, choices, is_sorted: vec![false; n] }
		}

		fn range_of(&self, v: usize) -> Range<usize> {
			self.first[v] as usize..self.first[v + 1] as usize
		}

		/// Sorts the choices of v on its first visit. Most vertices are never visited.
		#[inline]
		fn sort_choices(&mut self, v: usize) {
			if !self.is_sorted[v] {
				self.is_sorted[v] = true;
				let range = self.range_of(v);
				self.choices[range].sort_unstable();
			}
		}

		fn shortest_walk(&self) -> Option<Walk> {
			let extra_vertex = self.h.len();
			let choice = self.range_of(extra_vertex).next()?;
			Some(Walk { f: self.choices[choice].cost_to_goal, vertex: extra_vertex, choice })
		}

		fn next_vertex(&self, walk: Walk) -> usize {
			self.choices[walk.choice].to as usize
		}

		/// Returns the walk that takes the next best choice in place of its last one.
		#[inline]
		fn with_next_choice(&self, walk: Walk) -> Option<Walk> {
			let choice = walk.choice + 1;
			if choice == self.first[walk.vertex + 1] as usize {
				return None;
			}
			let g = walk.f - self.choices[walk.choice].cost_to_goal;
			let f = g.saturating_add(self.choices[choice].cost_to_goal);
			Some(Walk { f, vertex: walk.vertex, choice })
		}

		/// Returns the walk that reaches `vertex` with this `f`, and leaves it by the best choice.
		#[inline]
		fn with_first_choice(&self, vertex: usize, f: u64) -> Option<Walk> {
			let g = f - self.h[vertex]?;
			let choice = self.range_of(vertex).next()?;
			Some(Walk { f: g.saturating_add(self.choices[choice].cost_to_goal), vertex, choice })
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

		#[inline]
		fn push(&mut self, walk: Walk) {
			let is_useless = matches!(self.cutoff, Some(cutoff) if walk.f >= cutoff);
			if !is_useless {
				self.heap.push(Reverse(walk));
			}
		}

		fn pop(&mut self) -> Option<Walk> {
			self.heap.pop().map(|Reverse(walk)| walk)
		}

		/// Keeps the best k walks. It waits until there are 2k, so it costs O(1) for each push.
		fn drop_useless_walks(&mut self) {
			if self.heap.len() / 2 <= self.k {
				return;
			}
			let mut walks = std::mem::take(&mut self.heap).into_vec();
			walks.select_nth_unstable_by_key(self.k, |Reverse(walk)| walk.f);
			let Reverse(first_dropped) = walks[self.k];
			self.cutoff = Some(first_dropped.f);
			walks.truncate(self.k);
			self.heap = BinaryHeap::from(walks);
		}
	}

	/// For each vertex, its distance to t and the first edge of a shortest path to t.
	struct PathTree {
		distance: Vec<Option<u64>>,
		first_edge: Vec<u32>,
	}

	/// Runs Dijkstra's algorithm from `t`, against the direction of the edges.
	#[track_caller]
	fn reverse_dijkstra(n: usize, edges: &[Edge], t: usize) -> PathTree {
		assert!(t < n, "the goal {} is not below n = {}", t, n);
		assert!(
			edges.len() < NO_EDGE as usize,
			"too many edges: {} is not below 2^32 - 1",
			edges.len()
		);
		// The edges into v form a linked list that begins at `first_into[v]`.
		let mut first_into = vec![NO_EDGE; n];
		let mut next_into = Vec::with_capacity(edges.len());
		for (id, &(from, to, _)) in edges.iter().enumerate() {
			assert!(from < n && to < n, "edge {} -> {} has an end not below n = {}", from, to, n);
			next_into.push(first_into[to]);
			first_into[to] = id as u32;
		}

		let mut distance = vec![None; n];
		let mut first_edge = vec![NO_EDGE; n];
		let mut open = BinaryHeap::new();
		distance[t] = Some(0);
		open.push(Reverse((0u64, t)));
		while let Some(Reverse((g, v))) = open.pop() {
			if distance[v] != Some(g) {
				continue;
			}
			let mut id = first_into[v];
			while id != NO_EDGE {
				let (from, _, cost) = edges[id as usize];
				let next_g = g.saturating_add(cost);
				let is_shorter = match distance[from] {
					Some(known) => next_g < known,
					None => true,
				};
				if is_shorter {
					distance[from] = Some(next_g);
					first_edge[from] = id;
					open.push(Reverse((next_g, from)));
				}
				id = next_into[id as usize];
			}
		}
		PathTree { distance, first_edge }
	}
}
