#[allow(dead_code)]
pub mod plain_kth {
	//! A reverse Dijkstra gives an exact h, and then A* finds the K shortest walks by counting pops.
	//!
	//! - Use when: you need the K-th shortest path, and it may repeat vertices and edges. Such a path
	//!   is called a walk. Walks of equal length count separately, and a walk may pass through t. If
	//!   s = t, the first walk is the empty one. If k·m is above 10^7, change the import to
	//!   `kth_path`. To list the walks themselves, use `eppstein`.
	//! - Requires: every vertex must be below n, or the call panics. A cost above 2^63 also panics, and
	//!   so does a sum that does not fit below `u64::MAX`. Costs of 0 are allowed.
	//! - Time: O(k·m log(k·m)) at worst, for m edges. It is much faster when the walks are short.
	//! - Memory: O(n + k·m) at worst.
	//! - Solves: poj_kth_path, cses_flight_routes, luogu_cow_jogging.
	//! - Common edits: to count equal lengths once, add `|| pops[v].last() == Some(&g)` to the test
	//!   before `continue`. To end a walk when it first reaches t, put `if v == t { continue; }`
	//!   after `pops[v].push(g);`.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::plain_kth::k_shortest_walks;
	//!
	//! // An edge is (from, to, cost). The vertices are numbered from 0.
	//! let edges = [(0, 1, 1), (1, 0, 1), (1, 2, 1), (0, 2, 9)];
	//! let (n, s, t, k) = (3, 0, 2, 3);
	//! assert_eq!(k_shortest_walks(n, &edges, s, t, k), [2, 4, 6]);
	//!
	//! // No walk leads from t back to s.
	//! assert!(k_shortest_walks(n, &edges, t, s, k).is_empty());
	//! ```
	use std::cmp::Reverse;
	use std::collections::BinaryHeap;

	/// An edge is (from, to, cost).
	pub type Edge = (usize, usize, u64);

	/// Returns the lengths of the `k` shortest walks from `s` to `t`, in ascending order. The list
	/// is shorter if there are fewer than `k` walks.
	#[track_caller]
	pub fn k_shortest_walks(n: usize, edges: &[Edge], s: usize, t: usize, k: usize) -> Vec<u64> {
		assert_vertex(s, n);
		assert_vertex(t, n);
		let mut outgoing = vec![Vec::new(); n];
		let mut incoming = vec![Vec::new(); n];
		for &(from, to, cost) in edges {
			assert_vertex(from, n);
			assert_vertex(to, n);
			assert_not_negative(cost);
			outgoing[from].push((to, cost));
			incoming[to].push((from, cost));
		}
		// h[v] is the exact distance from v to t. It is `None` if v cannot reach t.
		let h = distances_to(t, &incoming);
		// pops[v] holds the g of each pop of v. These are the shortest walks from s to v, in order.
		let mut pops: Vec<Vec<u64>> = vec![Vec::new(); n];
		// The open set holds (f, g, vertex). No best g is kept, so each entry is a different walk.
		let mut open = BinaryHeap::new();
		if let Some(start_h) = h[s] {
			open.push((Reverse(start_h), 0, s));
		}
		while let Some((_f, g, v)) = open.pop() {
			if pops[t].len() == k {
				break;
			}
			// k pops of v are enough. Any way to go on from a later pop also works from the first k.
			if pops[v].len() == k {
				continue;
			}
			pops[v].push(g);
			for &(next, cost) in &outgoing[v] {
				if let Some(next_h) = h[next] {
					let next_g = add(g, cost);
					open.push((Reverse(add(next_g, next_h)), next_g, next));
				}
			}
		}
		pops.swap_remove(t)
	}

	/// Runs Dijkstra's algorithm from `t` along the reversed edges.
	#[track_caller]
	fn distances_to(t: usize, incoming: &[Vec<(usize, u64)>]) -> Vec<Option<u64>> {
		let mut distance = vec![None; incoming.len()];
		let mut open = BinaryHeap::new();
		open.push((Reverse(0), t));
		while let Some((Reverse(g), v)) = open.pop() {
			// The first pop of a vertex is the cheapest, so later pops are skipped.
			if distance[v].is_some() {
				continue;
			}
			distance[v] = Some(g);
			for &(from, cost) in &incoming[v] {
				if distance[from].is_none() {
					open.push((Reverse(add(g, cost)), from));
				}
			}
		}
		distance
	}

	#[track_caller]
	fn assert_vertex(v: usize, n: usize) {
		assert!(v < n, "vertex {} is not below n = {}", v, n);
	}

	/// A negative number becomes huge when it is cast with `as u64`.
	#[track_caller]
	fn assert_not_negative(cost: u64) {
		assert!(cost <= 1 << 63, "the cost {} looks like a negative number", cost);
	}

	/// Judges compile with `-O`, where `a + b` overflows without any message.
	#[track_caller]
	fn add(a: u64, b: u64) -> u64 {
		assert!(b < u64::MAX - a, "the sum {} + {} does not fit below u64::MAX", a, b);
		a + b
	}
}
