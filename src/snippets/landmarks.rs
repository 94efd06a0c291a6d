#[allow(dead_code)]
pub mod landmarks {
	//! A heuristic for any directed graph, from the distances to and from a few far-apart vertices.
	//!
	//! - Use when: there are many trips on one street map or the like, and no coordinates. It pays
	//!   after about five queries for each landmark; 8 to 16 landmarks suit most maps. On a grid of
	//!   unit steps, `grid_astar` is as fast.
	//! - Requires: vertices below n < 2^30; panics otherwise. h is admissible and consistent on any
	//!   graph, and `u64::MAX` where it proves that there is no way. It is strong only in and around
	//!   the largest part where all vertices reach each other, since the landmarks lie there.
	//! - Time: two runs of Dijkstra a landmark, and a few more; then O(count) for each h.
	//! - Memory: 8 bytes a vertex for each landmark, and O(n + m) while building.
	//! - Solves: practice_road_queries.
	//! - Do not edit: the graph afterwards. A new or cheaper edge can make h overestimate.
	//!
	//! ```
	//! use astar_kit::landmarks::Landmarks;
	//!
	//! let edges = [(0, 1, 4), (1, 0, 4), (1, 2, 3), (2, 1, 3), (2, 3, 1)]; // (from, to, cost)
	//! let marks = Landmarks::new(4, &edges, 8);
	//! let h = marks.h_to(2); // pass it to a search: `graph.distance(0, 2, h)`
	//! assert_eq!((h(0), h(2), h(3)), (7, 0, u64::MAX));
	//! ```
	//!
	//! No way from v to a landmark L beats the best one, so d(v, t) ≥ d(v, L) − d(t, L). Likewise
	//! d(v, t) ≥ d(L, t) − d(L, v). h is the greatest of these bounds.
	use std::cmp::Reverse;
	use std::collections::BinaryHeap;

	/// Longer distances are cut down to this, which keeps the bounds true.
	const FAR: i32 = (1 << 30) - 1;
	/// So far above `FAR` that a difference still shows it.
	const NO_WAY: i32 = i32::MAX;
	/// The bounds are worked out this many at a time, as vector code.
	const LANES: usize = 16;

	/// d(v, L) and −d(L, v) for eight landmarks: one line of the processor's cache.
	#[derive(Clone, Copy, Debug)]
	#[repr(align(64))]
	struct Line([i32; LANES]);

	/// The distances that h is made from.
	#[derive(Clone, Debug)]
	pub struct Landmarks {
		/// `width` lines for each vertex.
		table: Vec<Line>,
		width: usize,
		/// Each edge's cost is rounded down to a multiple of 2^shift, so that 32 bits hold a route.
		shift: u32,
	}

	impl Landmarks {
		/// Picks up to `count` landmarks, each as many edges as it can be from those before it.
		#[track_caller]
		pub fn new(n: usize, edges: &[(usize, usize, u64)], count: usize) -> Landmarks {
			assert!(n < FAR as usize, "too many vertices");
			for &(from, to, _) in edges {
				assert!(from.max(to) < n, "edge {} -> {} has an end not below n = {}", from, to, n);
			}
			let both_ways = |scale: &dyn Fn(u64) -> u64| {
				let there =
					edges.iter().map(|&(u, v, cost)| (u, v, scale(cost).min(FAR as u64) as i32));
				[Arcs::new(n, there.clone().map(|(u, v, cost)| (v, u, cost))), Arcs::new(n, there)]
			};
			let (count, mut shift, mut arcs) = (count.min(n), 0, both_ways(&|cost| cost));
			// A few tries find the largest part, if it is large.
			let (mut centre, mut part) = (0, Vec::new());
			for probe in (0..8).map(|i| (2 * i + 1) * n / 16) {
				if part.len() * 2 < n && !part.iter().any(|&(v, _)| v == probe) {
					let found = round_trips(&arcs, probe);
					if found.len() > part.len() {
						part = found;
						centre = probe;
					}
				}
			}
			while part.iter().filter(|&&(_, trip)| trip >= FAR / 2).count() * 8 > part.len() {
				shift += 4;
				arcs = both_ways(&|cost| cost >> shift);
				part = round_trips(&arcs, centre);
			}
			let width = (2 * count + LANES - 1) / LANES;
			let mut table = vec![Line([0; LANES]); n * width];
			for i in 0..count {
				let farthest = part.iter().max_by_key(|it| it.1).filter(|it| it.1 > 0);
				let mark = farthest.map_or(i * n / count, |it| it.0);
				let (to, from) = (arcs[0].distances(mark), arcs[1].distances(mark));
				for (v, row) in table.chunks_mut(width).enumerate() {
					row[2 * i / LANES].0[2 * i % LANES..][..2]
						.copy_from_slice(&[to[v].0, -from[v].0]);
				}
				// Counting edges, not costs, spends no landmark on the end of one long road.
				for (v, gap) in &mut part {
					*gap = (to[*v].1 + from[*v].1).min(if i == 0 { NO_WAY } else { *gap });
				}
			}
			Landmarks { table, width, shift }
		}

		/// The heuristic for trips to `t`.
		pub fn h_to(&self, t: usize) -> impl Fn(usize) -> u64 + '_ {
			let row = move |v: usize| &self.table[v * self.width..][..self.width];
			let goal = row(t);
			move |v| {
				let mut most = [0; LANES];
				for (here, there) in row(v).iter().zip(goal) {
					for (lane, most) in most.iter_mut().enumerate() {
						*most = (here.0[lane] - there.0[lane]).max(*most);
					}
				}
				match most.iter().fold(0, |a, &b| a.max(b)) {
					bound if bound > FAR => u64::MAX,
					bound => ((bound as u128) << self.shift).min(u64::MAX as u128 - 1) as u64,
				}
			}
		}
	}

	/// The vertices with a way to `centre` and back, and its length.
	fn round_trips(arcs: &[Arcs; 2], centre: usize) -> Vec<(usize, i32)> {
		let (to, from) = (arcs[0].distances(centre), arcs[1].distances(centre));
		let members = (0..to.len()).filter(|&v| to[v].0.max(from[v].0) != NO_WAY);
		members.map(|v| (v, to[v].0 + from[v].0)).collect()
	}

	/// The edges out of v are `arcs[first[v]..first[v + 1]]`, as (to, cost).
	struct Arcs {
		first: Vec<usize>,
		arcs: Vec<(u32, i32)>,
	}

	impl Arcs {
		fn new(n: usize, edges: impl Iterator<Item = (usize, usize, i32)> + Clone) -> Arcs {
			let mut first = vec![0; n + 1];
			edges.clone().for_each(|edge| first[edge.0] += 1);
			(0..n).for_each(|v| first[v + 1] += first[v]);
			let mut arcs = vec![(0, 0); first[n]];
			for (from, to, cost) in edges {
				first[from] -= 1;
				arcs[first[from]] = (to as u32, cost);
			}
			Arcs { first, arcs }
		}

		/// For each vertex, the least cost and the number of edges on such a way.
		fn distances(&self, source: usize) -> Vec<(i32, i32)> {
			let mut distance = vec![(NO_WAY, 0); self.first.len() - 1];
			distance[source] = (0, 0);
			let mut open = BinaryHeap::from(vec![Reverse(source as u64)]);
			while let Some(Reverse(key)) = open.pop() {
				let (g, v) = ((key >> 32) as i32, key as u32 as usize);
				if g == distance[v].0 {
					for &(to, cost) in &self.arcs[self.first[v]..self.first[v + 1]] {
						let next_g = FAR.min(g + cost);
						if next_g < distance[to as usize].0 {
							distance[to as usize] = (next_g, distance[v].1 + 1);
							open.push(Reverse((next_g as u64) << 32 | to as u64));
						}
					}
				}
			}
			distance
		}
	}
}
