#[allow(dead_code)]
pub mod graph_astar {
	//! A shortest path in a graph given by its edges, by A* with your heuristic or by Dijkstra.
	//!
	//! - Use when: the input is a list of edges, as in a road map. With `|_| 0` for h it is
	//!   Dijkstra. If the moves follow from a rule, `dense_astar` needs no list.
	//! - Requires: h never overestimates; it need not be consistent, nor the same at each call. A
	//!   vertex whose h is `u64::MAX` is dead, like a wall. Vertices below n, fewer than 2^32
	//!   vertices and edges, and an answer below `u64::MAX`; panics otherwise.
	//! - Time: O(n + m) to build; O(e log e) a query that looks at e edges. With a consistent h,
	//!   e ≤ m; with an inconsistent one, a vertex may be expanded many times.
	//! - Memory: 17 bytes a vertex (21 while building) and 12 an edge, and O(e).
	//! - Solves: yosupo_shortest_path, practice_road_route, practice_road_queries.
	//! - Do not edit: the packed keys or edges. `plain_astar` is the one to edit.
	//!
	//! ```
	//! use astar_kit::graph_astar::Graph;
	//!
	//! let edges = [(0, 2, 3), (0, 1, 1), (1, 2, 1), (2, 3, 2)]; // (from, to, cost), 0-based
	//! let mut graph = Graph::new(4, &edges);
	//! let h = [4, 3, 2, 0]; // at most the distance to vertex 3
	//! let path = graph.path(0, 3, |v| h[v]).unwrap();
	//! assert_eq!((path.cost, path.vertices), (4, vec![0, 1, 2, 3]));
	//! assert_eq!(graph.distance(3, 0, |_| 0), None);
	//! ```
	use std::cmp::Reverse;
	use std::collections::BinaryHeap;

	const UNSEEN: u32 = u32::MAX;

	/// A shortest path. It repeats no vertex.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct GraphPath {
		/// The sum of its edges' costs.
		pub cost: u64,
		/// From the start to the goal, both included.
		pub vertices: Vec<usize>,
		/// Expansions, the goal left out.
		pub expanded: usize,
	}

	/// What a search reads of a vertex, kept together so that it costs one cache miss.
	#[derive(Clone, Copy, Debug)]
	struct Vertex {
		g: u64,
		parent: u32,
		/// Its edges run from here to the next vertex's `first_edge`.
		first_edge: u32,
	}

	/// A directed graph, built once and asked many times.
	#[derive(Clone, Debug)]
	pub struct Graph {
		vertices: Vec<Vertex>,
		/// The far end, and the cost in two halves, which avoids four bytes of padding.
		edges: Vec<[u32; 3]>,
		/// The vertices that the last query marked: only they need resetting.
		seen: Vec<u32>,
		/// Pushed, and not expanded since.
		is_open: Vec<bool>,
	}

	impl Graph {
		/// Vertices are `0..n`. Loops, parallel edges and zero costs are fine.
		#[track_caller]
		pub fn new(n: usize, edges: &[(usize, usize, u64)]) -> Graph {
			assert!(n.max(edges.len()) < UNSEEN as usize, "too many vertices or edges");
			// Counted apart from the vertices, in a quarter of the room, for fewer cache misses.
			let mut first = vec![0u32; n + 1];
			for &(from, to, _) in edges {
				assert!(from.max(to) < n, "edge {} -> {} has an end not below n = {}", from, to, n);
				first[from] += 1;
			}
			for v in 0..n {
				first[v + 1] += first[v];
			}
			let mut grouped = vec![[0; 3]; edges.len()];
			for &(from, to, cost) in edges {
				first[from] -= 1;
				grouped[first[from] as usize] = [to as u32, cost as u32, (cost >> 32) as u32];
			}
			let unseen = |first_edge: u32| Vertex { g: 0, parent: UNSEEN, first_edge };
			let vertices = first.into_iter().map(unseen).collect();
			Graph { vertices, edges: grouped, seen: Vec::new(), is_open: vec![false; n] }
		}

		/// The least cost from `s` to `t`, or `None` if there is no way.
		#[track_caller]
		pub fn distance(&mut self, s: usize, t: usize, h: impl FnMut(usize) -> u64) -> Option<u64> {
			self.search(s, t, h).map(|_| self.vertices[t].g)
		}

		/// A shortest path from `s` to `t`, or `None` if there is no way.
		#[track_caller]
		pub fn path(
			&mut self,
			s: usize,
			t: usize,
			h: impl FnMut(usize) -> u64,
		) -> Option<GraphPath> {
			let expanded = self.search(s, t, h)?;
			let (mut vertices, mut v) = (vec![t], t);
			while v != s {
				v = self.vertices[v].parent as usize;
				vertices.push(v);
			}
			vertices.reverse();
			Some(GraphPath { cost: self.vertices[t].g, vertices, expanded })
		}

		/// Fills `g` and `parent`, and gives the number of expansions.
		#[track_caller]
		fn search(&mut self, s: usize, t: usize, mut h: impl FnMut(usize) -> u64) -> Option<usize> {
			let n = self.vertices.len() - 1;
			assert!(s < n && t < n, "the start {} or the goal {} is not below n = {}", s, t, n);
			for v in self.seen.drain(..) {
				self.vertices[v as usize].parent = UNSEEN;
			}
			// One integer compares without branches: all 65 bits of f, then h (ties go deeper), then
			// the vertex. The 31 bits of a positive float keep h's order in half the room.
			let mut key = |g: u64, v: u32| {
				let h = Some(h(v as usize)).filter(|&h| h != u64::MAX)?;
				let tie = ((h as f32).to_bits() as u64) << 32 | v as u64;
				Some(Reverse((g as u128 + h as u128) << 63 | tie as u128))
			};
			self.vertices[s].g = 0;
			self.vertices[s].parent = s as u32;
			self.seen.push(s as u32);
			self.is_open[s] = true;
			let (mut open, mut expanded) = (BinaryHeap::from(vec![key(0, s as u32)?]), 0);
			// A vertex that keeps the current f is as good as any in the heap, and deeper, so it
			// waits on a stack instead. With a strong h, nine in ten do.
			let mut tied: Vec<Reverse<u128>> = Vec::new();
			while let Some(top) = match (tied.last(), open.peek()) {
				(Some(tie), Some(least)) if least.0 >> 63 < tie.0 >> 63 => open.pop(),
				_ => tied.pop().or_else(|| open.pop()),
			} {
				let v = top.0 as u32 as usize;
				if !std::mem::replace(&mut self.is_open[v], false) {
					continue; // a cheaper way here was pushed later
				}
				let Vertex { g, first_edge, .. } = self.vertices[v];
				if v == t {
					assert!(g < u64::MAX, "the path's cost does not fit below u64::MAX");
					return Some(expanded);
				}
				expanded += 1;
				let end = self.vertices[v + 1].first_edge;
				for &[to, low, high] in &self.edges[first_edge as usize..end as usize] {
					let next_g = g.saturating_add((high as u64) << 32 | low as u64);
					let next = &mut self.vertices[to as usize];
					if next.parent == UNSEEN {
						self.seen.push(to);
					} else if next_g >= next.g {
						continue;
					}
					next.g = next_g;
					next.parent = v as u32;
					if let Some(key) = key(next_g, to) {
						self.is_open[to as usize] = true;
						match key.0 >> 63 == top.0 >> 63 {
							// Not made from `key`, so the next pop need not wait for h's memory.
							true => tied.push(Reverse(top.0 >> 32 << 32 | to as u128)),
							false => open.push(key),
						}
					}
				}
			}
			None
		}
	}
}
