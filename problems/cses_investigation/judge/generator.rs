//! In every case city n can be reached from city 1.
use crate::parts::graphs::{self, broom, chain, corridor, counted_routes, lattice, ring};
use crate::parts::graphs::{scattered, tied, Graph};
use crate::parts::{Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 100;
const MAX_COST: u64 = 1_000_000_000;
const MODULUS: u64 = 1_000_000_007;

fn input(graph: Graph, rng: &mut Rng) -> String {
	let graph = graph.shuffled_between_ends(rng);
	format!("{} {}\n{}", graph.n, graph.edges.len(), graph.edge_lines(1))
}

pub fn tiny(rng: &mut Rng) -> String {
	loop {
		let mut graph = graphs::tiny(rng, 2, 1);
		if rng.chance(40) {
			// Tied routes, a few of them spoilt, so that counts are made and then thrown away.
			graph = tied(rng, graph.n, 2 * graph.n + 1, 2);
			for edge in &mut graph.edges {
				edge.2 += u64::from(rng.chance(25));
			}
		}
		if !graph.walks(1).is_empty() {
			return input(graph, rng);
		}
	}
}

/// The last route has two flights. It is found last, because its second flight is the cheapest.
fn tie_after_zero(rng: &mut Rng) -> Graph {
	let mut graph = counted_routes(rng, MODULUS);
	for (_, _, cost) in &mut graph.edges {
		*cost *= 2;
	}
	let city = graph.t;
	let stop = graph.n;
	let price = 2 * city as u64;
	Graph { n: stop + 1, ..graph }.plus([(0, stop, price - 1), (stop, city, 1)]).extended(1)
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "beaten_ties",
		purpose: "tied routes to a city are beaten later, and must be forgotten",
		make: |rng| input(graphs::detours().plus([(0, 2, 5), (0, 4, 9)]), rng),
	},
	Recipe {
		name: "stale_entry",
		purpose: "a city is in the heap twice, and must pass on its count once",
		make: |rng| input(graphs::detours().extended(20), rng),
	},
	Recipe {
		name: "few_and_many",
		purpose: "one flight ties with a chain of five",
		make: |rng| input(chain(rng, 6, 1, 1..=1).plus([(0, 5, 5)]).extended(1), rng),
	},
	Recipe {
		name: "expensive_flights",
		purpose: "prices that add up to more than 32 bits",
		make: |rng| input(chain(rng, 8, 2, MAX_COST - 1..=MAX_COST), rng),
	},
	Recipe {
		name: "count_of_zero",
		purpose: "exactly 10^9 + 7 routes: a count of 0 does not mean unreached",
		make: |rng| input(counted_routes(rng, MODULUS).extended(1).extended(1), rng),
	},
	Recipe {
		name: "tie_after_zero",
		purpose:
			"a city has 10^9 + 7 routes, so its count is 0, and then one more route ties with them",
		make: |rng| input(tie_after_zero(rng), rng),
	},
	Recipe {
		name: "huge_count",
		purpose: "7^199 routes: the count must be reduced at every step",
		make: |rng| input(chain(rng, 200, 7, 3..=3), rng),
	},
	Recipe {
		name: "nested_detours",
		purpose: graphs::NESTED_DETOURS_PURPOSE,
		make: |rng| input(graphs::nested_detours(2400, MAX_COST).extended(MAX_COST), rng),
	},
	Recipe {
		name: "longest_route",
		purpose: "every city in one line, at prices near 10^14",
		make: |rng| input(chain(rng, 100_000, 2, MAX_COST - 1..=MAX_COST), rng),
	},
	Recipe {
		name: "unit_grid",
		purpose: "a two-way grid of equal prices, with ties everywhere",
		make: |rng| input(lattice(rng, (220, 225), 1..=1, 1..=1).two_way(), rng),
	},
	Recipe {
		name: "all_tied",
		purpose: "countless best routes of differing numbers of flights, among expensive ones",
		make: |rng| {
			input(
				tied(rng, 60_000, 180_000, 1000)
					.plus(scattered(rng, 60_000, 20_000, MAX_COST / 2..=MAX_COST).edges),
				rng,
			)
		},
	},
	Recipe {
		name: "hub",
		purpose: "a hub whose price keeps falling: expanding it each time is quadratic",
		make: |rng| input(broom(rng, 200_000, MAX_COST), rng),
	},
	Recipe {
		name: "hub_and_decoy",
		purpose: graphs::DECOY_PURPOSE,
		make: |rng| input(graphs::broom_with_decoy(rng, 200_000, MAX_COST), rng),
	},
	Recipe {
		name: "corridor",
		purpose: "a narrow grid, where a queue in place of a heap is quadratic",
		make: |rng| input(corridor(rng, 200_000, MAX_COST), rng),
	},
	Recipe {
		name: "random",
		purpose: "a random graph of the largest size, with city n far off",
		make: |rng| input(ring(rng, 99_999, 199_999, 1..=3).extended(MAX_COST), rng),
	},
];
