#[allow(dead_code)]
pub mod landmarks {
	//! Landmarks give A* a heuristic for any directed graph, even one without coordinates.
	//!
	//! - Use when: there are many queries on one street map or a similar graph. The building time
	//!   pays off after about five queries for each landmark. From 8 to 16 landmarks suit most maps.
	//!   On a grid where every step costs 1, `grid_astar` is just as fast.
	//! - Requires: every vertex must be below n, n must be below 2^30 - 1, and no cost may be above
	//!   2^63. It panics otherwise. The heuristic is admissible and consistent on any graph. It is
	//!   `u64::MAX` where it proves that there is no path. It is strong only in and near the largest
	//!   strongly connected component, because the landmarks lie there.
	//! - Time: building runs Dijkstra's algorithm twice for each landmark, and a few more times.
	//!   Each call of h then takes O(count).
	//! - Memory: each vertex needs 64 bytes for every eight landmarks. Building needs O(n + m) more
	//!   for m edges.
	//! - Solves: practice_road_queries.
	//! - Do not edit: the graph after you build the landmarks. A new or cheaper edge can make h
	//!   overestimate.
	//!
	//! How it works: a landmark L is a vertex whose distances to and from all vertices are stored.
	//! The triangle inequality says that d(v, L) ≤ d(v, t) + d(t, L). So d(v, t) is at least
	//! d(v, L) − d(t, L). In the same way, it is at least d(L, t) − d(L, v). The heuristic is the
	//! greatest of these bounds over all landmarks. The bounds are best when the landmarks are far
	//! apart, so each new landmark is the vertex that is farthest from the earlier ones.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::landmarks::Landmarks;
	//!
	//! // An edge is (from, to, cost). The vertices are numbered from 0.
	//! let edges = [(0, 1, 4), (1, 0, 4), (1, 2, 3), (2, 1, 3), (2, 3, 1)];
	//! let landmarks = Landmarks::new(4, &edges, 8);
	//!
	//! // Pass h to a search. With `graph_astar`, the call is `graph.distance(0, 2, h)`.
	//! let h = landmarks.h_to(2);
	//! assert_eq!(h(0), 7);
	//! assert_eq!(h(2), 0);
	//! assert_eq!(h(3), u64::MAX); // No path leads from 3 to 2.
	//! ```
	use std::cmp::Reverse;
	use std::collections::BinaryHeap;
	use std::panic::Location;

	/// A longer distance is stored as `FAR`. This never makes a difference of two distances
	/// larger, so the bounds stay true.
	const FAR: i32 = (1 << 30) - 1;
	/// The distance when there is no path. `NO_PATH` minus any real distance is still above `FAR`.
	const NO_PATH: i32 = i32::MAX;
	const LANDMARKS_IN_BLOCK: usize = 8;

	/// Holds d(v, L) and −d(L, v) for one vertex v and eight landmarks L. With the minus sign, both
	/// kinds of bound are "the value of v minus the value of t". A block fills one cache line.
	#[derive(Clone, Copy, Debug, Default)]
	#[repr(align(64))]
	struct Block([i32; 2 * LANDMARKS_IN_BLOCK]);

	/// The distances between the landmarks and all vertices.
	#[derive(Clone, Debug)]
	pub struct Landmarks {
		n: usize,
		/// Each vertex has a row of `row_length` blocks.
		table: Vec<Block>,
		row_length: usize,
		/// The table counts in units of 2^`shift`, so that a distance fits in 32 bits.
		shift: u32,
	}

	impl Landmarks {
		/// Chooses up to `count` landmarks in a graph with the vertices `0..n`, and finds their
		/// distances. An edge is `(from, to, cost)`.
		#[track_caller]
		pub fn new(n: usize, edges: &[(usize, usize, u64)], count: usize) -> Landmarks {
			assert!(n < FAR as usize, "too many vertices: {} is not below 2^30 - 1", n);
			for &(from, to, cost) in edges {
				assert!(from.max(to) < n, "edge {} -> {} has an end not below n = {}", from, to, n);
				assert!(cost <= 1 << 63, "the cost {} looks like a negative number", cost);
			}

			let mut shift = 0;
			let mut graph = TwoWayGraph::new(n, edges, shift);
			let (centre, mut candidates) = graph.large_component();
			while shift < 60 && many_are_too_far(&candidates) {
				shift += 4;
				graph = TwoWayGraph::new(n, edges, shift);
				candidates = graph.component_of(centre);
			}

			let count = count.min(n);
			let row_length = (count + LANDMARKS_IN_BLOCK - 1) / LANDMARKS_IN_BLOCK;
			let mut table = vec![Block::default(); n * row_length];
			for i in 0..count {
				let landmark = match candidates.iter().max_by_key(|candidate| candidate.gap) {
					Some(farthest) if farthest.gap > 0 => farthest.vertex,
					// The component is used up, so spread the rest over the whole graph.
					_ => i * n / count,
				};
				let to_landmark = graph.backward.dijkstra(landmark);
				let from_landmark = graph.forward.dijkstra(landmark);
				let column = 2 * (i % LANDMARKS_IN_BLOCK);
				for (v, row) in table.chunks_mut(row_length).enumerate() {
					let Block(values) = &mut row[i / LANDMARKS_IN_BLOCK];
					values[column] = to_landmark[v].cost;
					values[column + 1] = -from_landmark[v].cost;
				}
				// Count edges and not costs, or the end of one long road would attract a landmark.
				for candidate in &mut candidates {
					let v = candidate.vertex;
					let gap = to_landmark[v].edge_count + from_landmark[v].edge_count;
					if i == 0 || gap < candidate.gap {
						candidate.gap = gap;
					}
				}
			}
			Landmarks { n, table, row_length, shift }
		}

		/// Returns the heuristic for paths to `t`. It panics if `t`, or a vertex that the heuristic
		/// gets, is not below n.
		#[track_caller]
		pub fn h_to(&self, t: usize) -> impl Fn(usize) -> u64 + '_ {
			assert!(t < self.n, "the goal {} is not below n = {}", t, self.n);
			let goal_row = self.row(t);
			// A closure cannot have `#[track_caller]`, so its message names the line that made it.
			let caller = Location::caller();
			move |v| {
				if v >= self.n {
					vertex_out_of_range(v, self.n, caller);
				}
				let bound = greatest_difference(self.row(v), goal_row);
				if bound > FAR {
					return u64::MAX;
				}
				// A path may exist here, so even a huge bound must stay below `u64::MAX`.
				let cost = (bound as u128) << self.shift;
				cost.min(u64::MAX as u128 - 1) as u64
			}
		}

		#[inline]
		fn row(&self, v: usize) -> &[Block] {
			let start = v * self.row_length;
			&self.table[start..start + self.row_length]
		}
	}

	#[cold]
	fn vertex_out_of_range(v: usize, n: usize, caller: &Location<'_>) -> ! {
		panic!("the vertex {} is not below n = {}, in the heuristic made at {}", v, n, caller)
	}

	/// Returns the greatest bound, or 0. It keeps one maximum for each column of a block, so the
	/// compiler can use vector instructions.
	#[inline(always)]
	fn greatest_difference(row: &[Block], goal_row: &[Block]) -> i32 {
		let mut greatest = [0; 2 * LANDMARKS_IN_BLOCK];
		for (Block(here), Block(goal)) in row.iter().zip(goal_row) {
			for (column, best) in greatest.iter_mut().enumerate() {
				*best = (here[column] - goal[column]).max(*best);
			}
		}
		greatest.iter().fold(0, |best, &bound| best.max(bound))
	}

	/// A vertex that can become a landmark.
	struct Candidate {
		vertex: usize,
		/// At first, this is the cost of a round trip to the centre. Later it is the number of
		/// edges on a round trip to the nearest landmark.
		gap: i32,
	}

	/// Tells whether the costs need a larger unit. A few very distant vertices do not decide this.
	fn many_are_too_far(candidates: &[Candidate]) -> bool {
		let too_far = candidates.iter().filter(|candidate| candidate.gap >= FAR / 2).count();
		too_far * 8 > candidates.len()
	}

	/// The graph, and the same graph with every edge reversed.
	struct TwoWayGraph {
		n: usize,
		forward: Adjacency,
		backward: Adjacency,
	}

	impl TwoWayGraph {
		/// Divides each cost by 2^`shift`. It rounds down, so the bounds never overestimate.
		fn new(n: usize, edges: &[(usize, usize, u64)], shift: u32) -> TwoWayGraph {
			let scale = |cost: u64| (cost >> shift).min(FAR as u64) as i32;
			let forward = edges.iter().map(|&(from, to, cost)| (from, to, scale(cost)));
			let backward = edges.iter().map(|&(from, to, cost)| (to, from, scale(cost)));
			TwoWayGraph {
				n,
				forward: Adjacency::new(n, forward),
				backward: Adjacency::new(n, backward),
			}
		}

		/// Tries up to eight vertices. It returns the one with the largest strongly connected
		/// component, and that component. If one component is large, a few tries will hit it.
		fn large_component(&self) -> (usize, Vec<Candidate>) {
			let mut centre = 0;
			let mut largest: Vec<Candidate> = Vec::new();
			for i in 0..8 {
				if largest.len() * 2 >= self.n {
					break;
				}
				let vertex = (2 * i + 1) * self.n / 16;
				if largest.iter().any(|candidate| candidate.vertex == vertex) {
					continue;
				}
				let component = self.component_of(vertex);
				if component.len() > largest.len() {
					largest = component;
					centre = vertex;
				}
			}
			(centre, largest)
		}

		/// Returns the vertices that have a path to `centre` and a path back.
		fn component_of(&self, centre: usize) -> Vec<Candidate> {
			let to_centre = self.backward.dijkstra(centre);
			let from_centre = self.forward.dijkstra(centre);
			let mut component = Vec::new();
			for (vertex, (there, back)) in to_centre.iter().zip(&from_centre).enumerate() {
				if there.cost != NO_PATH && back.cost != NO_PATH {
					component.push(Candidate { vertex, gap: there.cost + back.cost });
				}
			}
			component
		}
	}

	/// The edges out of v are `edges[first[v]..first[v + 1]]`. Each is (to, cost).
	struct Adjacency {
		first: Vec<usize>,
		edges: Vec<(u32, i32)>,
	}

	/// The cost of a shortest path, and the number of edges on it.
	#[derive(Clone, Copy)]
	struct Distance {
		cost: i32,
		edge_count: i32,
	}

	impl Adjacency {
		fn new(n: usize, edges: impl Iterator<Item = (usize, usize, i32)> + Clone) -> Adjacency {
			// This is a counting sort. After the sums, `first[v]` is the end of the group of v.
			// Filling the group from the back moves it to the start.
			let mut first = vec![0; n + 1];
			for (from, _, _) in edges.clone() {
				first[from] += 1;
			}
			for v in 0..n {
				first[v + 1] += first[v];
			}
			let mut grouped = vec![(0, 0); first[n]];
			for (from, to, cost) in edges {
				first[from] -= 1;
				grouped[first[from]] = (to as u32, cost);
			}
			Adjacency { first, edges: grouped }
		}

		fn dijkstra(&self, source: usize) -> Vec<Distance> {
			let n = self.first.len() - 1;
			let mut distance = vec![Distance { cost: NO_PATH, edge_count: 0 }; n];
			let mut open = BinaryHeap::new();
			distance[source].cost = 0;
			open.push(Reverse(Key::new(0, source as u32)));
			while let Some(Reverse(key)) = open.pop() {
				let v = key.vertex();
				let here = distance[v];
				if key.cost() != here.cost {
					continue;
				}
				for &(to, edge_cost) in &self.edges[self.first[v]..self.first[v + 1]] {
					let cost = FAR.min(here.cost + edge_cost);
					if cost < distance[to as usize].cost {
						distance[to as usize] = Distance { cost, edge_count: here.edge_count + 1 };
						open.push(Reverse(Key::new(cost, to)));
					}
				}
			}
			distance
		}
	}

	/// A cost in the high half and a vertex in the low half. One integer compares faster than a pair.
	#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
	struct Key(u64);

	impl Key {
		fn new(cost: i32, vertex: u32) -> Key {
			Key((cost as u64) << 32 | vertex as u64)
		}

		fn cost(self) -> i32 {
			(self.0 >> 32) as i32
		}

		fn vertex(self) -> usize {
			self.0 as u32 as usize
		}
	}
}
