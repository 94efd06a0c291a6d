//! Every case has at least k routes, and Dijkstra with k pops of each city passes them all.
use crate::parts::graphs::{self, broom, chain, corridor, counted_routes, ring, Graph};
use crate::parts::Recipe;
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 100;
const MAX_COST: u64 = 1_000_000_000;

fn input(graph: Graph, k: usize, rng: &mut Rng) -> String {
	let graph = graph.shuffled_between_ends(rng);
	format!("{} {} {k}\n{}", graph.n, graph.edges.len(), graph.edge_lines(1))
}

pub fn tiny(rng: &mut Rng) -> String {
	loop {
		let graph = graphs::tiny(rng, 2, 1);
		let k = graph.walks(rng.range(1..=10)).len();
		if k > 0 {
			return input(graph, k, rng);
		}
	}
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "detours",
		purpose: "the first route found to a city is not its cheapest",
		make: |rng| input(graphs::detours(), 2, rng),
	},
	Recipe {
		name: "past_the_goal",
		purpose: "a route may pass through city n and come back",
		make: |rng| input(graphs::cycle_past_goal(), 10, rng),
	},
	Recipe {
		name: "dead_cycles",
		purpose: "cheap cycles that never reach city n",
		make: |rng| input(graphs::dead_cycles(), 2, rng),
	},
	Recipe {
		name: "equal_prices",
		purpose: "exactly k routes, all of one price",
		make: |rng| input(counted_routes(rng, 10), 10, rng),
	},
	Recipe {
		name: "expensive_flights",
		purpose: "prices that add up to more than 32 bits",
		make: |rng| input(chain(rng, 8, 2, MAX_COST - 9..=MAX_COST), 10, rng),
	},
	Recipe {
		name: "cheap_cycles",
		purpose: "countless cheap walks come before the one expensive flight to city n",
		make: |rng| input(ring(rng, 5, 12, 1..=3).extended(MAX_COST), 10, rng),
	},
	Recipe {
		name: "doubled_flights",
		purpose: "2^60 routes tie, so no city may be expanded more than k times",
		make: |rng| input(chain(rng, 61, 2, 7..=7), 10, rng),
	},
	Recipe {
		name: "nested_detours",
		purpose: graphs::NESTED_DETOURS_PURPOSE,
		make: |rng| input(graphs::nested_detours(2400, MAX_COST).reversed(), 10, rng),
	},
	Recipe {
		name: "long_ring",
		purpose: "ten laps of a long ring: prices past 10^14",
		make: |rng| input(ring(rng, 50_000, 50_000, MAX_COST - 9..=MAX_COST), 10, rng),
	},
	Recipe {
		name: "doubled_ring",
		purpose: "the longest ring, with every flight doubled",
		make: |rng| input(chain(rng, 100_000, 2, MAX_COST..=MAX_COST).closed(MAX_COST), 10, rng),
	},
	Recipe {
		name: "hub",
		purpose: "a hub whose price keeps falling: expanding it each time is quadratic",
		make: |rng| input(broom(rng, 200_000, MAX_COST), 2, rng),
	},
	Recipe {
		name: "hub_backward",
		purpose: "a hub whose price keeps falling, for a search from city n",
		make: |rng| input(broom(rng, 200_000, MAX_COST).reversed(), 2, rng),
	},
	Recipe {
		name: "hub_and_decoy",
		purpose: graphs::DECOY_PURPOSE,
		make: |rng| input(graphs::broom_with_decoy(rng, 200_000, MAX_COST).reversed(), 2, rng),
	},
	Recipe {
		name: "corridor",
		purpose: "a narrow grid, where a queue in place of a heap is quadratic",
		make: |rng| input(corridor(rng, 200_000, MAX_COST), 10, rng),
	},
	Recipe {
		name: "random",
		purpose: "a random graph of the largest size",
		make: |rng| input(ring(rng, 100_000, 200_000, 1..=MAX_COST), 5, rng),
	},
];
