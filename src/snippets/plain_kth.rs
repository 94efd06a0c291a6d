#[allow(dead_code)]
pub mod plain_kth {
	//! The K shortest walk lengths: a reverse Dijkstra gives an exact h, then A* counts pops of t.
	//!
	//! - Use when: routes are walks, which may repeat vertices and edges and pass through t. Walks
	//!   of equal length each count; for "strictly longer" make the edit below, or call
	//!   `kth_path::k_distinct_lengths`. Where s = t the empty walk is the first. Move up to
	//!   `kth_path` when walks are long and k·m passes 10^7, as on a ring with back edges;
	//!   `eppstein` gives the walks themselves.
	//! - Requires: vertices below n, and g + h fits in a `u64`. Zero costs are fine.
	//! - Time: O(k·m log(k·m)) at worst, and far less where walks are short.
	//! - Memory: O(n + k·m) at worst.
	//! - Solves: poj_kth_path, cses_flight_routes, luogu_cow_jogging.
	//! - Common edits: to count ties once, add `|| pops[v].last() == Some(&g)` to the test before
	//!   `continue`. To end a walk when it first reaches t, put `if v == t { continue; }` after the
	//!   call of `on_pop`.
	//!
	//! ```
	//! use astar_kit::plain_kth::k_shortest_walks;
	//!
	//! let edges = [(0, 1, 1), (1, 0, 1), (1, 2, 1), (0, 2, 9)]; // (from, to, cost), 0-based
	//! assert_eq!(k_shortest_walks(3, &edges, 0, 2, 3), [2, 4, 6]);
	//! assert!(k_shortest_walks(3, &edges, 2, 0, 3).is_empty());
	//! ```
	use std::cmp::Reverse;
	use std::collections::BinaryHeap;

	/// (from, to, cost).
	pub type Edge = (usize, usize, u64);

	/// The lengths of the `k` shortest walks from `s` to `t`, ascending; fewer if they run out.
	#[track_caller]
	pub fn k_shortest_walks(n: usize, edges: &[Edge], s: usize, t: usize, k: usize) -> Vec<u64> {
		watch_walks(n, edges, (s, t), k, |_v, _g, _h| {})
	}

	/// The same, and it calls `on_pop(vertex, g, h)` at each pop that counts.
	#[track_caller]
	pub fn watch_walks(
		n: usize,
		edges: &[Edge],
		(s, t): (usize, usize),
		k: usize,
		mut on_pop: impl FnMut(usize, u64, u64),
	) -> Vec<u64> {
		let inside = s.max(t) < n && edges.iter().all(|edge| edge.0.max(edge.1) < n);
		assert!(inside, "a vertex is not below n = {}", n);
		let (mut outgoing, mut incoming) = (vec![Vec::new(); n], vec![Vec::new(); n]);
		for &(from, to, cost) in edges {
			outgoing[from].push((to, cost));
			incoming[to].push((from, cost));
		}
		let h = dijkstra(&incoming, t);
		// No best g is kept, so each entry is a walk. As h is exact, a vertex's walks are popped in
		// order of length: `pops[v][i]` is the g of its pop number i + 1.
		let mut pops: Vec<Vec<u64>> = vec![Vec::new(); n];
		let mut open: BinaryHeap<_> = h[s].map(|f| (Reverse(f), 0, s)).into_iter().collect();
		while let Some((Reverse(f), g, v)) = open.pop().filter(|_| pops[t].len() < k) {
			// k pops suffice: whatever follows a later one could follow each of the first k, and
			// that makes k walks which are no longer.
			if pops[v].len() == k {
				continue;
			}
			pops[v].push(g);
			on_pop(v, g, f - g);
			for &(to, cost) in &outgoing[v] {
				// A vertex with no h cannot reach t.
				if let Some(rest) = h[to] {
					open.push((Reverse(g + cost + rest), g + cost, to));
				}
			}
		}
		pops.swap_remove(t)
	}

	/// On the reversed edges, the distance from `t` is the distance to `t`.
	fn dijkstra(incoming: &[Vec<(usize, u64)>], t: usize) -> Vec<Option<u64>> {
		let mut distance = vec![None; incoming.len()];
		let mut open = BinaryHeap::from([(Reverse(0), t)]);
		while let Some((Reverse(g), v)) = open.pop() {
			// A vertex's first pop is its cheapest, and later ones are stale.
			if distance[v].is_none() {
				distance[v] = Some(g);
				open.extend(incoming[v].iter().map(|&(from, cost)| (Reverse(g + cost), from)));
			}
		}
		distance
	}
}
