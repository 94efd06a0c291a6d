//! Graphs for the generators. Each shape is made with `s` first and `t` last.
use super::{lines, Draw};
use astar_kit::kth_path::k_shortest_walks;
use astar_kit::seeded_rng::Rng;
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// (from, to, cost).
pub type Edge = (usize, usize, u64);
pub type Costs = RangeInclusive<u64>;

/// A directed graph on `0..n`, and the two ends of the trip that is asked about.
pub struct Graph {
	pub n: usize,
	pub edges: Vec<Edge>,
	pub s: usize,
	pub t: usize,
	/// Shuffling then only renumbers the vertices.
	pub keeps_edge_order: bool,
}

impl Graph {
	pub fn new(n: usize, edges: impl IntoIterator<Item = Edge>) -> Graph {
		Graph { n, edges: edges.into_iter().collect(), s: 0, t: n - 1, keeps_edge_order: false }
	}

	/// Joins each pair at a random cost.
	pub fn priced(
		rng: &mut Rng,
		n: usize,
		pairs: impl IntoIterator<Item = (usize, usize)>,
		costs: Costs,
	) -> Graph {
		Graph::new(n, pairs.into_iter().map(|(u, v)| (u, v, rng.range(costs.clone()))))
	}

	pub fn trip(self, s: usize, t: usize) -> Graph {
		Graph { s, t, ..self }
	}

	pub fn plus(mut self, edges: impl IntoIterator<Item = Edge>) -> Graph {
		self.edges.extend(edges);
		self
	}

	/// Moves the goal to a new vertex, one edge further on.
	pub fn extended(self, cost: u64) -> Graph {
		let (n, t) = (self.n, self.t);
		Graph { n: n + 1, t: n, ..self }.plus([(t, n, cost)])
	}

	/// Adds the edge from `t` back to `s`.
	pub fn closed(self, cost: u64) -> Graph {
		let back = (self.t, self.s, cost);
		self.plus([back])
	}

	/// Turns the edges and the trip round, so a trap for a search from `s` catches one from `t`.
	pub fn reversed(self) -> Graph {
		let edges = self.edges.iter().map(|&(u, v, cost)| (v, u, cost)).collect();
		Graph { edges, s: self.t, t: self.s, ..self }
	}

	pub fn two_way(self) -> Graph {
		let back: Vec<Edge> = self.edges.iter().map(|&(u, v, cost)| (v, u, cost)).collect();
		self.plus(back)
	}

	/// Drops loops, and all but the first of parallel edges.
	pub fn simple(mut self) -> Graph {
		let mut joined = HashSet::with_capacity(self.edges.len());
		self.edges.retain(|&(u, v, _)| u != v && joined.insert((u, v)));
		self
	}

	/// Renumbers the vertices and reorders the edges, so that no order gives the answer away.
	pub fn shuffled(self, rng: &mut Rng) -> Graph {
		let numbers = rng.shuffled(0..self.n);
		self.renumbered(rng, &numbers)
	}

	/// As `shuffled`, for a problem whose trip is from the first vertex to the last.
	pub fn shuffled_between_ends(self, rng: &mut Rng) -> Graph {
		let mut numbers = rng.shuffled(0..self.n);
		for (end, number) in [(self.s, 0), (self.t, self.n - 1)] {
			let holder = numbers.iter().position(|&held| held == number).expect("all are dealt");
			numbers.swap(end, holder);
		}
		self.renumbered(rng, &numbers)
	}

	fn renumbered(self, rng: &mut Rng, numbers: &[usize]) -> Graph {
		let edges = self.edges.iter().map(|&(u, v, cost)| (numbers[u], numbers[v], cost));
		let edges = if self.keeps_edge_order { edges.collect() } else { rng.shuffled(edges) };
		Graph::new(self.n, edges).trip(numbers[self.s], numbers[self.t])
	}

	/// The lengths of up to `k` shortest walks, for a case that must keep a promise about them.
	pub fn walks(&self, k: usize) -> Vec<u64> {
		k_shortest_walks(self.n, &self.edges, self.s, self.t, k)
	}

	/// A line `u v cost` for each edge, with the vertices counted from `first`.
	pub fn edge_lines(&self, first: usize) -> String {
		lines(self.edges.iter().map(|(u, v, cost)| format!("{} {} {cost}", u + first, v + first)))
	}
}

/// A graph of at most eight vertices, full of ties, loops and parallel edges. It has an edge.
pub fn tiny(rng: &mut Rng, fewest_vertices: usize, least_cost: u64) -> Graph {
	let most_vertices = rng.pick(&[3, 5, 6, 8]);
	let n = rng.range(fewest_vertices.max(most_vertices - 3)..=most_vertices);
	let (m, spread) = (rng.range(n..=2 * n + 2), rng.pick(&[0, 1, 2, 3, 8, 30]));
	let costs = least_cost..=least_cost + spread;
	match rng.below(6) {
		0 if n > 1 => forward(rng, n, m, n, costs),
		1 if n > 1 => tied(rng, n, m, 1).plus(scattered(rng, n, 2, costs).edges),
		2 => chain(rng, n, 1, least_cost..=2).plus(scattered(rng, n, n, costs).edges),
		3 => ring(rng, n, m, costs),
		_ => scattered(rng, n, m, costs),
	}
}

/// Edges between any vertices.
pub fn scattered(rng: &mut Rng, n: usize, m: usize, costs: Costs) -> Graph {
	let pairs: Vec<_> = (0..m).map(|_| (rng.below(n), rng.below(n))).collect();
	Graph::priced(rng, n, pairs, costs)
}

/// `copies` parallel edges from each vertex to the next.
pub fn chain(rng: &mut Rng, n: usize, copies: usize, costs: Costs) -> Graph {
	Graph::priced(rng, n, (0..(n - 1) * copies).map(|i| (i / copies, i / copies + 1)), costs)
}

/// A cycle through every vertex, and scattered edges to make up `m`.
pub fn ring(rng: &mut Rng, n: usize, m: usize, costs: Costs) -> Graph {
	let cycle = Graph::priced(rng, n, (0..n).map(|v| (v, (v + 1) % n)), costs.clone());
	cycle.plus(scattered(rng, n, m - n, costs).edges)
}

/// Edges that each lead on by at most `reach` vertices, so there is no cycle.
pub fn forward(rng: &mut Rng, n: usize, m: usize, reach: usize, costs: Costs) -> Graph {
	let pair = |_| {
		let u = rng.below(n - 1);
		(u, rng.range(u + 1..=(u + reach).min(n - 1)))
	};
	let pairs: Vec<_> = (0..m).map(pair).collect();
	Graph::priced(rng, n, pairs, costs)
}

/// A chain with short cuts that save nothing: all routes tie, with differing numbers of edges.
pub fn tied(rng: &mut Rng, n: usize, m: usize, step_cost: u64) -> Graph {
	let cuts = forward(rng, n, m - (n - 1), 4, 0..=0).edges.into_iter();
	let cuts = cuts.map(|(u, v, _)| (u, v, (v - u) as u64 * step_cost));
	chain(rng, n, 1, step_cost..=step_cost).plus(cuts)
}

/// Each vertex joined to every other.
pub fn complete(rng: &mut Rng, n: usize, costs: Costs) -> Graph {
	Graph::priced(rng, n, (0..n * n).map(|i| (i / n, i % n)), costs).simple()
}

/// A grid numbered row by row, with edges to the right and down.
pub fn lattice(rng: &mut Rng, (rows, cols): (usize, usize), right: Costs, down: Costs) -> Graph {
	let n = rows * cols;
	let rightward = (1..n).filter(|v| v % cols != 0).map(|v| (v - 1, v));
	let downward = Graph::priced(rng, n, (cols..n).map(|v| (v - cols, v)), down);
	Graph::priced(rng, n, rightward, right).plus(downward.edges)
}

/// A long, narrow two-way grid of at most `m` edges that is cheap to cross. Routes of few edges
/// are expensive, so a search that is not in order of cost corrects each vertex thousands of times.
pub fn corridor(rng: &mut Rng, m: usize, max_cost: u64) -> Graph {
	const WIDTH: usize = 6;
	lattice(rng, (m / (4 * WIDTH - 2), WIDTH), 1..=10, 1..=max_cost).two_way()
}

/// Each vertex of a long handle improves on the way to one hub, which has half of the `m` edges.
/// A search that expands the hub at each improvement is quadratic; the goal comes last of all.
pub fn broom(rng: &mut Rng, m: usize, max_cost: u64) -> Graph {
	let (hub, bristles) = (m / 4, m / 4 - 2);
	let to_hub = (0..hub).map(|v| (v, hub, 2 * (hub - v) as u64));
	let handle = chain(rng, hub, 1, 1..=1).plus(to_hub);
	// Half of the hub's edges would be parallel, which some judges forbid, had it fewer targets.
	let targets = (0..hub).chain(hub + 1..=hub + bristles).map(|v| (hub, v));
	let head = Graph::priced(rng, hub + 1 + bristles, targets, max_cost / 4..=max_cost / 2);
	head.plus(handle.edges).extended(max_cost)
}

pub const DECOY_PURPOSE: &str =
	"a hub whose cost keeps falling, where even a queue that delays large costs is quadratic";

/// A `broom` with one very expensive dead end at the start. While that vertex waits in a queue,
/// the hub is below the queue's average, so a rule that delays large costs does not delay the hub.
pub fn broom_with_decoy(rng: &mut Rng, m: usize, highest_cost: u64) -> Graph {
	// Four edges fewer leave room for the decoy among m / 2 vertices.
	let graph = broom(rng, m - 4, highest_cost);
	let decoy = graph.n;
	Graph { n: decoy + 1, ..graph }.plus([(0, decoy, highest_cost)])
}

pub const NESTED_DETOURS_PURPOSE: &str =
	"detours within detours: an improved vertex must be pushed again, with its new priority";

/// A row of detours, and then a hub with `fan` edges. Each detour saves more than all the later
/// ones together, but its middle vertex is first found by a very expensive edge. A search that
/// still orders the vertex by that cost does all the rest twice, so each detour doubles its time.
///
/// That happens in a heap that never pushes a vertex again, and in a queue that puts small costs
/// first. The dead ends and the order of the edges are there for such a queue.
pub fn nested_detours(fan: usize, highest_cost: u64) -> Graph {
	let lures = std::iter::successors(Some(8), |lure| Some(2 * lure + 8));
	let lures: Vec<u64> = lures.take_while(|&lure| lure <= highest_cost / 3).collect();
	let hub = 4 * lures.len();
	let mut edges: Vec<Edge> = (1..=fan).map(|i| (0, hub + i, highest_cost)).collect();
	for (from, &lure) in (0..hub).step_by(4).zip(lures.iter().rev()) {
		let [first, middle, dead_end, to] = [1, 2, 3, 4].map(|i| from + i);
		edges.extend([(from, middle, lure), (from, dead_end, lure - 1), (from, to, lure / 2 + 1)]);
		edges.extend([(from, first, 1), (first, middle, 1), (middle, to, 1)]);
	}
	edges.extend((1..=fan).map(|i| (hub, hub + fan + i, 1)));
	Graph { keeps_edge_order: true, ..Graph::new(hub + 2 * fan + 1, edges) }
}

/// The first edge found into vertex 2, and into the goal, is not the best way there.
pub fn detours() -> Graph {
	Graph::new(5, [(0, 4, 9), (0, 2, 5), (0, 1, 1), (1, 2, 1), (2, 3, 1), (3, 4, 1)])
}

/// All walks but one pass through the goal and come back to it.
pub fn cycle_past_goal() -> Graph {
	Graph::new(3, [(0, 2, 2), (2, 1, 1), (1, 2, 2)])
}

/// Two walks, and beside them cheap cycles from which the goal cannot be reached.
pub fn dead_cycles() -> Graph {
	Graph::new(4, [(0, 3, 90), (0, 3, 100), (0, 1, 1), (1, 2, 1), (2, 1, 1), (2, 1, 1)])
}

/// Exactly `count` routes, all of one length: doubled edges give each power of two.
pub fn counted_routes(rng: &mut Rng, count: u64) -> Graph {
	let bits = count.ilog2() as usize + 1;
	let ones = (0..bits).filter(|bit| count >> bit & 1 == 1);
	let exits = ones.map(|bit| (bit, bits, (bits - bit) as u64));
	Graph::new(bits + 1, exits).plus(chain(rng, bits, 2, 1..=1).edges)
}
