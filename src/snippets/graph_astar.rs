#[allow(dead_code)]
pub mod graph_astar {
	//! A* or Dijkstra's algorithm finds shortest paths in a graph that is given by its edges.
	//!
	//! - Use when: the input is a list of edges, as in a road map. With h = 0 the search is
	//!   Dijkstra's algorithm, and `distances` runs it to every vertex. To move up from `plain_astar`,
	//!   replace your adjacency lists with `Graph::new(n, &edges)`, and replace the call with
	//!   `graph.path(s, t, h)`. Here h takes a vertex by value. If the moves follow from a rule,
	//!   `dense_astar` needs no list of edges.
	//! - Requires: h must never overestimate. The search checks this only at the goal, so test your h
	//!   with `check_heuristic`. h does not have to be consistent, and it may differ between calls. A
	//!   vertex whose h is `u64::MAX` is never entered. Every vertex must be below n, and n and the
	//!   number of edges must be below 2^32 - 1. Costs go from 0 to 2^63, and the answer must be below
	//!   `u64::MAX`. It panics otherwise.
	//! - Time: building takes O(n + m) for m edges. A query that looks at e edges takes O(e log e).
	//!   With a consistent h, e is at most m. An inconsistent h can expand a vertex many times.
	//!   `distances` takes O(n + m log m).
	//! - Memory: the graph needs 8 bytes for each vertex and 12 for each edge. Queries add 24 bytes for
	//!   each vertex, and O(e) for the open set. A table of `distances` takes 8 bytes for each vertex.
	//! - Solves: yosupo_shortest_path, practice_road_route, practice_road_queries, cses_investigation.
	//! - Do not edit: `Key`, `OpenSet` or `EdgeTable`, whose bits are all in use. If you must change
	//!   the search, edit `plain_astar`.
	//!
	//! How it works: `search` is the textbook's A*, and `distances` is Dijkstra's algorithm. The speed
	//! comes from their three containers, which are `SearchTree`, `EdgeTable` and `OpenSet`.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::graph_astar::Graph;
	//!
	//! // An edge is (from, to, cost). The vertices are numbered from 0.
	//! let edges = [(0, 2, 3), (0, 1, 1), (1, 2, 1), (2, 3, 2)];
	//! let mut graph = Graph::new(4, &edges);
	//!
	//! // No estimate is above the distance to vertex 3.
	//! let estimates = [4, 3, 2, 0];
	//! let h = |v: usize| estimates[v];
	//! let path = graph.path(0, 3, h).unwrap();
	//! assert_eq!(path.cost, 4);
	//! assert_eq!(path.vertices, [0, 1, 2, 3]);
	//!
	//! // This is Dijkstra's algorithm. The result is `None` if there is no path.
	//! let h = |_: usize| 0;
	//! assert_eq!(graph.distance(3, 0, h), None);
	//!
	//! // Find the distance to every vertex, from one start or from several.
	//! let distances = graph.distances([1]);
	//! assert_eq!(distances.get(3), Some(3));
	//! assert_eq!(distances.get(0), None);
	//! ```
	use std::cmp::Reverse;
	use std::collections::BinaryHeap;
	use std::ops::Range;

	/// A shortest path. It repeats no vertex.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct Path {
		/// The sum of the costs of its edges.
		pub cost: u64,
		/// The vertices from the start to the goal. Both ends are included.
		pub vertices: Vec<usize>,
		/// How many times the search expanded a vertex. The goal is not counted.
		pub expanded: usize,
	}

	/// The least cost from a start to each vertex.
	#[derive(Clone, Debug)]
	pub struct Distances {
		/// A vertex with no path has `u64::MAX`.
		costs: Vec<u64>,
		/// A sum did not fit, and it was stored as `u64::MAX - 1`.
		has_overflowed: bool,
	}

	impl Distances {
		/// Returns the least cost of `v`, or `None` if there is no path to it.
		#[inline]
		#[track_caller]
		pub fn get(&self, v: usize) -> Option<u64> {
			let n = self.costs.len();
			assert!(v < n, "the vertex {} is not below n = {}", v, n);
			let g = self.costs[v];
			if g == u64::MAX {
				return None;
			}
			assert!(
				g < u64::MAX - 1 || !self.has_overflowed,
				"the cost does not fit below u64::MAX"
			);
			Some(g)
		}
	}

	/// A directed graph. Build it once, and then ask it any number of queries.
	#[derive(Clone, Debug)]
	pub struct Graph {
		n: usize,
		edges: EdgeTable,
		tree: SearchTree,
	}

	impl Graph {
		/// Builds a graph with the vertices `0..n`. An edge is `(from, to, cost)`.
		///
		/// Loops, parallel edges and edges of cost 0 are allowed.
		#[track_caller]
		pub fn new(n: usize, edges: &[(usize, usize, u64)]) -> Graph {
			Graph { n, edges: EdgeTable::new(n, edges), tree: SearchTree::default() }
		}

		/// Returns the least cost from `s` to `t`, or `None` if there is no path.
		#[track_caller]
		pub fn distance(&mut self, s: usize, t: usize, h: impl FnMut(usize) -> u64) -> Option<u64> {
			self.search(s, t, h)?;
			Some(self.tree.vertices[t].g)
		}

		/// Returns a shortest path from `s` to `t`, or `None` if there is no path.
		#[track_caller]
		pub fn path(&mut self, s: usize, t: usize, h: impl FnMut(usize) -> u64) -> Option<Path> {
			let expanded = self.search(s, t, h)?;
			Some(Path { cost: self.tree.vertices[t].g, vertices: self.tree.path_to(t), expanded })
		}

		/// Runs Dijkstra's algorithm, and returns the least cost from any start to every vertex.
		#[track_caller]
		pub fn distances(&self, starts: impl IntoIterator<Item = usize>) -> Distances {
			let mut costs = vec![u64::MAX; self.n];
			let mut has_overflowed = false;
			let mut open = OpenSet::new(self.n);
			for s in starts {
				assert!(s < self.n, "the start {} is not below n = {}", s, self.n);
				if costs[s] != 0 {
					costs[s] = 0;
					open.push_start(s, 0);
				}
			}
			while let Some(current) = open.pop() {
				let v = current.vertex();
				let g = current.f() as u64;
				// Lazy deletion: skip this entry if a cheaper path was found after it was pushed.
				if g > costs[v] {
					continue;
				}
				for (to, cost) in self.edges.out_of(v) {
					let sum = g.saturating_add(cost);
					has_overflowed |= sum == u64::MAX;
					let next_g = sum.min(u64::MAX - 1);
					if next_g < costs[to] {
						costs[to] = next_g;
						open.push(to, next_g, 0, current);
					}
				}
			}
			Distances { costs, has_overflowed }
		}

		/// The A* loop. It fills `tree`, and returns the number of expansions.
		#[track_caller]
		fn search(&mut self, s: usize, t: usize, mut h: impl FnMut(usize) -> u64) -> Option<usize> {
			assert!(s < self.n, "the start {} is not below n = {}", s, self.n);
			assert!(t < self.n, "the goal {} is not below n = {}", t, self.n);
			self.tree.restart(self.n, s);
			let mut open = OpenSet::new(self.n);
			let start_h = h(s);
			if start_h != u64::MAX {
				open.push_start(s, start_h);
			}
			let mut expanded = 0;
			while let Some(current) = open.pop() {
				let v = current.vertex();
				let Vertex { g, node, is_open } = self.tree.vertices[v];
				// Lazy deletion: another entry of v has already expanded it with its best g.
				if !is_open {
					continue;
				}
				self.tree.vertices[v].is_open = false;
				if v == t {
					assert!(g < u64::MAX, "the path's cost does not fit below u64::MAX");
					let goal_h = h(t);
					assert!(goal_h == 0, "h overestimates: it is {} at the goal", goal_h);
					return Some(expanded);
				}
				expanded += 1;
				for (to, cost) in self.edges.out_of(v) {
					let next_g = g.saturating_add(cost);
					if self.tree.relax(to, next_g, node) {
						let next_h = h(to);
						if next_h != u64::MAX {
							open.push(to, next_g, next_h, current);
						}
					}
				}
			}
			None
		}
	}

	/// The best g and the parent of each vertex that a query has reached. A new query resets only
	/// those vertices.
	#[derive(Clone, Debug, Default)]
	struct SearchTree {
		vertices: Vec<Vertex>,
		/// The reached vertices, in the order in which they were found. The start is node 0.
		nodes: Vec<Node>,
	}

	/// The node of a vertex that the query has not reached.
	const UNSEEN: u32 = u32::MAX;

	/// The search reads these fields together, so one cache miss fetches them all.
	#[derive(Clone, Copy, Debug)]
	struct Vertex {
		g: u64,
		/// Its position in `nodes`.
		node: u32,
		/// True from the push of the vertex until its next expansion.
		is_open: bool,
	}

	/// A node lies near its parent in memory, so a long path is quick to follow.
	#[derive(Clone, Copy, Debug)]
	struct Node {
		vertex: u32,
		parent: u32,
	}

	impl SearchTree {
		fn restart(&mut self, n: usize, start: usize) {
			self.vertices.resize(n, Vertex { g: 0, node: UNSEEN, is_open: false });
			for node in self.nodes.drain(..) {
				self.vertices[node.vertex as usize].node = UNSEEN;
			}
			self.relax(start, 0, 0);
		}

		/// If g is the first or the best g of `v`, this stores it, opens `v` and returns true.
		#[inline(always)]
		fn relax(&mut self, v: usize, g: u64, parent: u32) -> bool {
			let vertex = &mut self.vertices[v];
			if vertex.node == UNSEEN {
				vertex.node = self.nodes.len() as u32;
				self.nodes.push(Node { vertex: v as u32, parent });
			} else if g < vertex.g {
				self.nodes[vertex.node as usize].parent = parent;
			} else {
				return false;
			}
			vertex.g = g;
			vertex.is_open = true;
			true
		}

		fn path_to(&self, v: usize) -> Vec<usize> {
			let mut path = vec![v];
			let mut node = self.vertices[v].node as usize;
			while node != 0 {
				node = self.nodes[node].parent as usize;
				path.push(self.nodes[node].vertex as usize);
			}
			path.reverse();
			path
		}
	}

	/// All the edges in one array, where the edges out of one vertex lie together.
	#[derive(Clone, Debug)]
	struct EdgeTable {
		/// The end of an edge, and then its cost in two halves. A `(u32, u64)` would take 4 more bytes.
		edges: Vec<[u32; 3]>,
		groups: Vec<Range<u32>>,
	}

	impl EdgeTable {
		#[track_caller]
		fn new(n: usize, edges: &[(usize, usize, u64)]) -> EdgeTable {
			assert!(n < UNSEEN as usize, "too many vertices: {} is not below 2^32 - 1", n);
			let m = edges.len();
			assert!(m < u32::MAX as usize, "too many edges: {} is not below 2^32 - 1", m);
			// This is a counting sort. At first, the end of each group counts its edges.
			let mut groups = vec![0..0; n];
			for &(from, to, cost) in edges {
				assert!(from.max(to) < n, "edge {} -> {} has an end not below n = {}", from, to, n);
				assert!(cost <= 1 << 63, "the cost {} looks like a negative number", cost);
				groups[from].end += 1;
			}
			// A group gets its place when its first edge comes. So edges that are close in the input
			// stay close in memory. A group is filled from the back, so its start is above 0 until it
			// is full.
			let mut grouped = vec![[0; 3]; m];
			let mut placed = 0;
			for &(from, to, cost) in edges {
				let group = &mut groups[from];
				if group.start == 0 {
					placed += group.end;
					*group = placed..placed;
				}
				group.start -= 1;
				grouped[group.start as usize] = [to as u32, cost as u32, (cost >> 32) as u32];
			}
			EdgeTable { edges: grouped, groups }
		}

		/// Lists (to, cost) for each edge out of `v`.
		#[inline(always)]
		fn out_of(&self, v: usize) -> impl Iterator<Item = (usize, u64)> + '_ {
			let group = &self.edges[self.groups[v].start as usize..self.groups[v].end as usize];
			group.iter().map(|&[to, low, high]| (to as usize, (high as u64) << 32 | low as u64))
		}
	}

	/// An entry of the open set. From the top, it holds 65 bits of f, 31 bits for h and 32 bits for
	/// the vertex. So the least key has the least f, and among those it is nearest to the goal.
	#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
	struct Key(u128);

	impl Key {
		#[inline]
		fn new(g: u64, h: u64, vertex: u32) -> Key {
			let f = g as u128 + h as u128;
			// The bits of a positive float have the same order as its value. Rounding h in this way
			// can change only the tie-breaking.
			let rounded_h = (h as f32).to_bits() as u64;
			Key(f << 63 | (rounded_h << 32 | vertex as u64) as u128)
		}

		#[inline]
		fn f(self) -> u128 {
			self.0 >> 63
		}

		#[inline]
		fn vertex(self) -> usize {
			self.0 as u32 as usize
		}

		#[inline]
		fn with_vertex(self, vertex: u32) -> Key {
			let vertex_bits = u32::MAX as u128;
			Key(self.0 & !vertex_bits | vertex as u128)
		}
	}

	/// The open vertices, with the least f first.
	///
	/// A heap is faster when its entries are small. In Dijkstra's algorithm h is 0, and g and the
	/// vertex usually fit together in 64 bits. Such an entry goes to `narrow` instead of `wide`.
	#[derive(Default)]
	struct OpenSet {
		vertex_bits: u32,
		narrow: BinaryHeap<Reverse<u64>>,
		wide: BinaryHeap<Reverse<Key>>,
		/// The starts, and the vertices that have the same f as their parent. No vertex had a lower f
		/// when the parent was popped, so they need no sorting. With a strong h, most vertices come here.
		tied: Vec<Key>,
	}

	impl OpenSet {
		fn new(n: usize) -> OpenSet {
			OpenSet { vertex_bits: n.next_power_of_two().trailing_zeros(), ..OpenSet::default() }
		}

		fn push_start(&mut self, vertex: usize, h: u64) {
			self.tied.push(Key::new(0, h, vertex as u32));
		}

		#[inline(always)]
		fn push(&mut self, vertex: usize, g: u64, h: u64, parent: Key) {
			let vertex = vertex as u32;
			let key = Key::new(g, h, vertex);
			if key.f() == parent.f() {
				// This key does not depend on h, so the processor can start on the next pop while
				// h is still on its way from memory.
				self.tied.push(parent.with_vertex(vertex));
			} else if h == 0 && g <= u64::MAX >> self.vertex_bits {
				self.narrow.push(Reverse((g << self.vertex_bits) | vertex as u64));
			} else {
				self.wide.push(Reverse(key));
			}
		}

		#[inline(always)]
		fn pop(&mut self) -> Option<Key> {
			let bits = self.vertex_bits;
			let narrow_f = self.narrow.peek().map_or(u128::MAX, |top| (top.0 >> bits) as u128);
			let wide_f = self.wide.peek().map_or(u128::MAX, |top| top.0.f());
			// Only an inconsistent h can put a lower f into a heap.
			if matches!(self.tied.last(), Some(key) if key.f() <= narrow_f.min(wide_f)) {
				self.tied.pop()
			} else if wide_f < narrow_f {
				self.wide.pop().map(|Reverse(key)| key)
			} else {
				let Reverse(entry) = self.narrow.pop()?;
				let vertex = entry & ((1 << bits) - 1);
				Some(Key::new(entry >> bits, 0, vertex as u32))
			}
		}
	}
}
