#[allow(dead_code)]
pub mod kth_path {
	//! The K shortest walk lengths, by an A* with an exact h that pops once for each walk.
	//!
	//! - Use when: routes are walks, which may repeat vertices and edges and pass through t.
	//!   Parallel edges make different walks. Where s = t the empty walk is the first, of length
	//!   0; if your problem does not count it, ask for k + 1. Equal lengths repeat: for "strictly
	//!   second shortest" call `k_distinct_lengths`. `eppstein` gives the walks themselves.
	//! - Requires: vertices below n < 2^32, fewer than 2^32 edges, and answers below `u64::MAX`;
	//!   panics otherwise. Zero costs are fine.
	//! - Time: O(m log m + k·n log k) at worst. Each walk costs a step for each new edge, so a
	//!   long ring with k·n past 10^8 is too slow: use `eppstein` there.
	//! - Memory: O(n + m + k).
	//! - Solves: poj_kth_path, cses_flight_routes, luogu_cow_jogging, poj_roadblocks.
	//! - Do not edit: h, which must be exact. Each pop follows the best edges straight to t, and
	//!   queues only the next best turn-off at each vertex. `plain_kth` is the textbook form, which
	//!   counts pops of t, and the one to edit.
	//!
	//! ```
	//! use astar_kit::kth_path::{k_distinct_lengths, k_shortest_walks};
	//!
	//! let edges = [(0, 1, 1), (1, 0, 1), (1, 2, 1), (0, 2, 9)]; // (from, to, cost), 0-based
	//! assert_eq!(k_shortest_walks(3, &edges, 0, 2, 3), [2, 4, 6]);
	//! assert!(k_shortest_walks(3, &edges, 2, 0, 3).is_empty());
	//! assert_eq!(k_distinct_lengths(2, &[(0, 1, 3), (0, 1, 3), (0, 1, 5)], 0, 1, 2), [3, 5]);
	//! ```
	use std::cmp::Reverse;
	use std::collections::BinaryHeap;

	/// Ends a list of edges.
	const END: u32 = u32::MAX;

	/// An edge as (cost + h of its end, is off the tree, its end). The tree edge wins ties, so first
	/// choices lead to t even among zero-cost cycles.
	type Choice = (u64, bool, u32);

	/// The lengths of the `k` shortest walks from `s` to `t`, ascending; fewer if they run out.
	#[track_caller]
	pub fn k_shortest_walks(
		n: usize,
		edges: &[(usize, usize, u64)],
		s: usize,
		t: usize,
		k: usize,
	) -> Vec<u64> {
		let (h, first, mut choices) = list_choices(n, edges, s, t);
		let of = |v: usize| first[v] as usize..first[v + 1] as usize;
		// A vertex's choices are sorted on the first visit.
		let mut sorted = vec![false; n];
		// An entry (f, v, i) is a walk that has come to v and takes its i-th choice. Only the
		// first child and the next sibling are pushed: later ones cannot be popped before them.
		let mut open: BinaryHeap<_> = h[s].map(|f| Reverse((f, n, 0))).into_iter().collect();
		let (mut lengths, mut too_long) = (Vec::new(), None);
		while let Some(Reverse((f, mut v, mut i))) = open.pop().filter(|_| lengths.len() < k) {
			assert!(f < u64::MAX, "a walk's length does not fit below u64::MAX");
			// With an exact h the first child has the same f, and the newest wins ties. It would
			// be the very next pop, so it skips the heap; and so on, until t is popped.
			loop {
				let (ahead, _, to) = choices[of(v)][i];
				if let Some(sibling) = choices[of(v)].get(i + 1) {
					let sibling_f = (f - ahead).saturating_add(sibling.0);
					if !matches!(too_long, Some(cut) if sibling_f >= cut) {
						open.push(Reverse((sibling_f, v, i + 1)));
					}
				}
				v = to as usize;
				i = 0;
				if !std::mem::replace(&mut sorted[v], true) {
					choices[of(v)].sort_unstable();
				}
				if v == t {
					break;
				}
			}
			lengths.push(f);
			if let Some(child) = choices[of(t)].first() {
				open.push(Reverse((f.saturating_add(child.0), t, 0)));
			}
			// Each entry is a different walk of length f, so only the best k can matter.
			if open.len() / 2 > k {
				let mut entries = open.into_vec();
				let Reverse((cut, _, _)) = *entries.select_nth_unstable_by_key(k, |e| e.0).1;
				entries.truncate(k);
				open = BinaryHeap::from(entries);
				too_long = Some(cut);
			}
		}
		lengths
	}

	/// The `k` least different lengths of walks from `s` to `t`, ascending; fewer if they run out.
	/// However many walks tie, it takes O(k·m log) time and O(m + k·n) memory.
	#[track_caller]
	pub fn k_distinct_lengths(
		n: usize,
		edges: &[(usize, usize, u64)],
		s: usize,
		t: usize,
		k: usize,
	) -> Vec<u64> {
		let (h, first, mut choices) = list_choices(n, edges, s, t);
		let of = |v: usize| first[v] as usize..first[v + 1] as usize;
		(0..n).for_each(|v| choices[of(v)].sort_unstable());
		// Entries are as above.
		let mut open: BinaryHeap<_> = h[s].map(|f| Reverse((f, n, 0))).into_iter().collect();
		let (mut lengths, mut last_f) = (Vec::new(), vec![u64::MAX; n]);
		while let Some(Reverse((f, v, i))) = open.pop().filter(|_| lengths.len() < k) {
			assert!(f < u64::MAX, "a walk's length does not fit below u64::MAX");
			// As h is exact, every f is the length of some walk.
			if lengths.last() != Some(&f) {
				lengths.push(f);
			}
			let (ahead, _, to) = choices[of(v)][i];
			let to = to as usize;
			if let Some(sibling) = choices[of(v)].get(i + 1) {
				open.push(Reverse(((f - ahead).saturating_add(sibling.0), v, i + 1)));
			}
			// Two walks that reach a vertex with one f go on to the same lengths.
			let is_new = std::mem::replace(&mut last_f[to], f) != f;
			if let (true, Some(child), Some(rest)) = (is_new, choices[of(to)].first(), h[to]) {
				open.push(Reverse(((f - rest).saturating_add(child.0), to, 0)));
			}
		}
		lengths
	}

	/// Gives h, `first` and the choices, unsorted: those of v lie from `first[v]` to `first[v + 1]`.
	/// A made-up vertex n has one edge, into s.
	#[track_caller]
	fn list_choices(
		n: usize,
		edges: &[(usize, usize, u64)],
		s: usize,
		t: usize,
	) -> (Vec<Option<u64>>, Vec<u32>, Vec<Choice>) {
		assert!(s < n, "the start {} is not below n = {}", s, n);
		assert!(n < END as usize, "too many vertices");
		let (h, tree_edge) = reverse_dijkstra(n, edges, t);
		let mut first = vec![0u32; n + 2];
		edges.iter().filter(|edge| h[edge.1].is_some()).for_each(|edge| first[edge.0] += 1);
		first[n] = 1;
		(1..n + 2).for_each(|v| first[v] += first[v - 1]);
		let mut choices = vec![(0, false, 0); first[n] as usize];
		for (id, &(from, to, cost)) in edges.iter().chain(&[(n, s, 0)]).enumerate() {
			if let Some(rest) = h[to] {
				let is_off = tree_edge.get(from) != Some(&(id as u32));
				first[from] -= 1;
				choices[first[from] as usize] = (cost.saturating_add(rest), is_off, to as u32);
			}
		}
		(h, first, choices)
	}

	/// The exact h: each vertex's distance to `t`, or `None` if it cannot get there.
	/// A distance too large to fit is given as `u64::MAX`.
	#[track_caller]
	pub fn distances_to(n: usize, edges: &[(usize, usize, u64)], t: usize) -> Vec<Option<u64>> {
		reverse_dijkstra(n, edges, t).0
	}

	/// Each vertex's distance to `t`, and the first edge of a shortest path there.
	#[track_caller]
	fn reverse_dijkstra(
		n: usize,
		edges: &[(usize, usize, u64)],
		t: usize,
	) -> (Vec<Option<u64>>, Vec<u32>) {
		assert!(t < n, "the goal {} is not below n = {}", t, n);
		assert!(edges.len() < END as usize, "too many edges");
		let (mut first_in, mut next_in) = (vec![END; n], Vec::with_capacity(edges.len()));
		for (id, &(from, to, _)) in edges.iter().enumerate() {
			assert!(from < n && to < n, "edge {} -> {} has an end not below n = {}", from, to, n);
			next_in.push(std::mem::replace(&mut first_in[to], id as u32));
		}
		let (mut h, mut tree_edge) = (vec![None; n], vec![END; n]);
		h[t] = Some(0u64);
		let mut open = BinaryHeap::from(vec![Reverse((0, t))]);
		while let Some(Reverse((distance, v))) = open.pop() {
			let mut id = if h[v] == Some(distance) { first_in[v] } else { END };
			while id != END {
				let (from, _, cost) = edges[id as usize];
				let through_v = distance.saturating_add(cost);
				if !matches!(h[from], Some(known) if known <= through_v) {
					h[from] = Some(through_v);
					tree_edge[from] = id;
					open.push(Reverse((through_v, from)));
				}
				id = next_in[id as usize];
			}
		}
		(h, tree_edge)
	}
}
