//! No case has long walks through vertices of many edges: there the textbook A* needs gigabytes.
use crate::parts::graphs::{self, chain, counted_routes, forward, lattice, ring, Graph};
use crate::parts::{Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 100;

fn input(graph: Graph, k: usize) -> String {
	let (n, m, s, t) = (graph.n, graph.edges.len(), graph.s + 1, graph.t + 1);
	format!("{n} {m}\n{}{s} {t} {k}\n", graph.edge_lines(1))
}

pub fn tiny(rng: &mut Rng) -> String {
	let graph = graphs::tiny(rng, 1, 1);
	let t = if rng.chance(20) { graph.s } else { graph.t };
	input(graph.trip(0, t).shuffled(rng), rng.range(1..=7))
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "no_edges",
		purpose: "S = T with no edges: the empty walk does not count",
		make: |_| input(Graph::new(1, []), 1),
	},
	Recipe {
		name: "round_trip",
		purpose: "S = T on one cycle: the K-th walk is pop number K + 1",
		make: |rng| input(ring(rng, 3, 3, 1..=9).trip(1, 1), 4),
	},
	Recipe {
		name: "past_the_goal",
		purpose: "a walk may pass through T and come back",
		make: |_| input(graphs::cycle_past_goal(), 3),
	},
	Recipe {
		name: "dead_cycles",
		purpose: "too few walks, beside cycles that never reach T",
		make: |_| input(graphs::dead_cycles(), 3),
	},
	Recipe {
		name: "out_of_reach",
		purpose: "S lies on cycles, but the only edge at T leads away",
		make: |rng| input(ring(rng, 4, 8, 1..=9).extended(1).reversed().trip(0, 4), 1000),
	},
	Recipe {
		name: "last_walk",
		purpose: "there are exactly K walks",
		make: |rng| input(counted_routes(rng, 1000).shuffled(rng), 1000),
	},
	Recipe {
		name: "one_walk_short",
		purpose: "there are only K - 1 walks",
		make: |rng| input(counted_routes(rng, 999).shuffled(rng), 1000),
	},
	Recipe {
		name: "doubled_edges",
		purpose: "2^60 walks tie, so no vertex may be expanded more than K times",
		make: |rng| input(chain(rng, 61, 2, 7..=7).shuffled(rng), 1000),
	},
	Recipe {
		name: "long_ring",
		purpose: "a thousand laps of a thousand expensive edges: the largest answer",
		make: |rng| input(ring(rng, 1000, 1000, 100..=100).trip(0, 0).shuffled(rng), 1000),
	},
	Recipe {
		name: "sparse",
		purpose: "a sparse random graph, with the largest K",
		make: |rng| input(ring(rng, 1000, 2500, 1..=100).shuffled(rng), 1000),
	},
	Recipe {
		name: "streets",
		purpose: "a two-way grid, where walks may double back",
		make: |rng| input(lattice(rng, (31, 32), 1..=100, 1..=100).two_way().shuffled(rng), 1000),
	},
	Recipe {
		name: "no_cycles",
		purpose: "many edges, and no cycle",
		make: |rng| input(forward(rng, 1000, 50_000, 1000, 1..=100).shuffled(rng), 1000),
	},
	Recipe {
		name: "dense_round_trip",
		purpose: "the most edges, with S = T",
		make: |rng| input(ring(rng, 1000, 100_000, 1..=100).trip(0, 0).shuffled(rng), 1000),
	},
	Recipe {
		name: "far_goal",
		purpose: "the most edges and a far T: with no heuristic, all are pushed K times",
		make: |rng| input(ring(rng, 999, 99_999, 1..=100).extended(100).shuffled(rng), 1000),
	},
];
