//! No case has a loop or parallel edges.
use crate::parts::graphs::{self, broom, chain, complete, corridor, lattice, ring, Graph};
use crate::parts::Recipe;
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 100;
/// The bound on N and M alike.
const MOST: usize = 500_000;
const MAX_COST: u64 = 1_000_000_000;

fn input(graph: Graph, rng: &mut Rng) -> String {
	let graph = graph.shuffled(rng);
	let (n, m, s, t) = (graph.n, graph.edges.len(), graph.s, graph.t);
	format!("{n} {m} {s} {t}\n{}", graph.edge_lines(0))
}

pub fn tiny(rng: &mut Rng) -> String {
	loop {
		let graph = graphs::tiny(rng, 2, 0).simple();
		if !graph.edges.is_empty() {
			return input(graph, rng);
		}
	}
}

/// Every vertex is one edge from s, and t is the farthest.
fn star(rng: &mut Rng) -> Graph {
	let spokes = (1..MOST - 1).map(|v| (0, v));
	Graph::priced(rng, MOST, spokes, 0..=MAX_COST - 1).plus([(0, MOST - 1, MAX_COST)])
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "detours",
		purpose: "the first way found to a vertex is not its shortest",
		make: |rng| input(graphs::detours(), rng),
	},
	Recipe {
		name: "one_way",
		purpose: "the edges lead from t to s only",
		make: |rng| input(graphs::detours().trip(4, 0), rng),
	},
	Recipe {
		name: "free_cycles",
		purpose: "cycles of cost 0, which must not loop the parent links",
		make: |rng| input(chain(rng, 4, 1, 0..=0).two_way().extended(3), rng),
	},
	Recipe {
		name: "expensive_edges",
		purpose: "a length of more than 32 bits",
		make: |rng| input(chain(rng, 8, 1, MAX_COST - 9..=MAX_COST), rng),
	},
	Recipe {
		name: "nested_detours",
		purpose: graphs::NESTED_DETOURS_PURPOSE,
		make: |rng| input(graphs::nested_detours(2400, MAX_COST), rng),
	},
	Recipe {
		name: "unit_grid",
		purpose: "a grid of ties: a vertex is pushed only when strictly improved",
		make: |rng| input(lattice(rng, (100, 100), 1..=1, 1..=1).two_way(), rng),
	},
	Recipe {
		name: "all_free",
		purpose: "every edge there is, at cost 0",
		make: |rng| input(complete(rng, 300, 0..=0).extended(0), rng),
	},
	Recipe {
		name: "random",
		purpose: "a random graph with the most edges, and t far off",
		make: |rng| {
			input(ring(rng, 100_000, MOST - 1, 0..=MAX_COST / 100).simple().extended(MAX_COST), rng)
		},
	},
	Recipe {
		name: "hub",
		purpose: "a hub whose distance keeps falling: expanding it each time is quadratic",
		make: |rng| input(broom(rng, MOST, MAX_COST), rng),
	},
	Recipe {
		name: "hub_and_decoy",
		purpose: graphs::DECOY_PURPOSE,
		make: |rng| input(graphs::broom_with_decoy(rng, MOST, MAX_COST), rng),
	},
	Recipe {
		name: "corridor",
		purpose: "a narrow grid, where a queue in place of a heap is quadratic",
		make: |rng| input(corridor(rng, MOST, MAX_COST), rng),
	},
	Recipe {
		name: "star",
		purpose: "every vertex is open at once",
		make: |rng| input(star(rng), rng),
	},
	Recipe {
		name: "longest_path",
		purpose: "a path through every vertex, near 5·10^14 long",
		make: |rng| input(chain(rng, MOST, 1, MAX_COST - 999..=MAX_COST), rng),
	},
];
