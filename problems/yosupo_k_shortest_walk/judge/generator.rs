//! The full-size cases need Eppstein's algorithm, as the judge's do.
use crate::parts::graphs::{self, broom, chain, corridor, counted_routes, ring, Graph};
use crate::parts::{Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 100;
/// The bound on N, M and K alike.
const MOST: usize = 300_000;
const MAX_COST: u64 = 10_000_000;

fn input(graph: Graph, k: usize) -> String {
	let (n, m, s, t) = (graph.n, graph.edges.len(), graph.s, graph.t);
	format!("{n} {m} {s} {t} {k}\n{}", graph.edge_lines(0))
}

pub fn tiny(rng: &mut Rng) -> String {
	let graph = graphs::tiny(rng, 1, 0);
	let t = if rng.chance(20) { graph.s } else { graph.t };
	input(graph.trip(0, t).shuffled(rng), rng.range(1..=12))
}

/// A free chain, and beside its edge number i another that costs `extra(i)`.
fn sidetracks(rng: &mut Rng, extra: fn(usize) -> usize) -> String {
	let beside = (0..MOST / 2).map(|v| (v, v + 1, extra(v) as u64));
	input(chain(rng, MOST / 2 + 1, 1, 0..=0).plus(beside).shuffled(rng), MOST)
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "empty_walk",
		purpose: "s = t with no way round: the empty walk counts",
		make: |_| input(Graph::new(2, [(0, 1, 5)]).trip(0, 0), 3),
	},
	Recipe {
		name: "parallel_edges",
		purpose: "an edge that ties with the tree's own edge makes another walk",
		make: |_| input(Graph::new(2, [(0, 1, 3), (0, 1, 3), (0, 1, 5)]), 4),
	},
	Recipe {
		name: "free_cycle",
		purpose: "a cycle of cost 0, which must not enter the tree of shortest paths",
		make: |_| input(Graph::new(4, [(0, 1, 2), (1, 2, 0), (2, 1, 0), (1, 3, 3)]), 5),
	},
	Recipe {
		name: "past_the_goal",
		purpose: "a walk may pass through t and come back",
		make: |_| input(graphs::cycle_past_goal(), 4),
	},
	Recipe {
		name: "dead_cycles",
		purpose: "too few walks, beside cycles that never reach t",
		make: |_| input(graphs::dead_cycles(), 4),
	},
	Recipe {
		name: "out_of_reach",
		purpose: "no walk at all, so every line is -1",
		make: |_| input(graphs::dead_cycles().trip(1, 3), 4),
	},
	Recipe {
		name: "free_edges",
		purpose: "edges of cost 0 and 1: order by distance is not the tree's order",
		make: |rng| {
			input(
				graphs::forward(rng, 30, 40, 3, 0..=1)
					.plus(chain(rng, 30, 1, 0..=0).edges)
					.shuffled(rng),
				5000,
			)
		},
	},
	Recipe {
		name: "one_walk_short",
		purpose: "there are only K - 1 walks",
		make: |rng| input(counted_routes(rng, MOST as u64 - 1).shuffled(rng), MOST),
	},
	Recipe {
		name: "nested_detours",
		purpose: graphs::NESTED_DETOURS_PURPOSE,
		make: |rng| input(graphs::nested_detours(100_000, MAX_COST).reversed().shuffled(rng), 1000),
	},
	Recipe {
		name: "loops",
		purpose: "one vertex holds every edge, so a walk cannot try them all",
		make: |rng| input(graphs::scattered(rng, 1, MOST, MAX_COST / 2..=MAX_COST), MOST),
	},
	Recipe {
		name: "long_ring",
		purpose: "laps of the longest ring: 10^10 steps for A*, and lengths near 10^18",
		make: |rng| input(ring(rng, MOST, MOST, MAX_COST - 9..=MAX_COST).shuffled(rng), MOST),
	},
	Recipe {
		name: "rising_sidetracks",
		purpose: "the deepest heaps: each vertex adds a more expensive edge to the next one's heap",
		make: |rng| sidetracks(rng, |v| MOST / 2 - v),
	},
	Recipe {
		name: "falling_sidetracks",
		purpose: "each vertex adds a cheaper edge to the next one's heap",
		make: |rng| sidetracks(rng, |v| v + 1),
	},
	Recipe {
		name: "hub",
		purpose: "a hub whose distance to t keeps falling: expanding it each time is quadratic",
		make: |rng| input(broom(rng, MOST, MAX_COST).reversed().shuffled(rng), 1000),
	},
	Recipe {
		name: "hub_and_decoy",
		purpose: graphs::DECOY_PURPOSE,
		make: |rng| {
			let graph = graphs::broom_with_decoy(rng, MOST, MAX_COST);
			input(graph.reversed().shuffled(rng), 1000)
		},
	},
	Recipe {
		name: "corridor",
		purpose: "a narrow grid, where a queue in place of a heap is quadratic",
		make: |rng| input(corridor(rng, MOST, MAX_COST).shuffled(rng), 1000),
	},
	Recipe {
		name: "random",
		purpose: "a random graph with the most edges and walks",
		make: |rng| input(ring(rng, 100_000, MOST, 0..=MAX_COST).shuffled(rng), MOST),
	},
];
