use crate::parts::graphs::{chain, counted_routes, forward, tied, Graph};
use crate::parts::{Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 100;
const LONGEST: u64 = 1_000_000;

/// Numbers a graph whose edges all lead forward from its far end, so that they run downhill.
fn input(graph: Graph, k: usize, rng: &mut Rng) -> String {
	let top = graph.n - 1;
	let trails = graph.edges.iter().map(|&(u, v, length)| (top - u, top - v, length));
	let hill = Graph::new(graph.n, rng.shuffled(trails));
	format!("{} {} {k}\n{}", hill.n, hill.edges.len(), hill.edge_lines(1))
}

pub fn tiny(rng: &mut Rng) -> String {
	let (n, longest) = (rng.range(2..=7), rng.pick(&[1, 2, 3, 9]));
	let m = rng.range(n - 1..=2 * n + 2);
	input(forward(rng, n, m, n, 1..=longest), rng.range(1..=8), rng)
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "no_route",
		purpose: "no trail reaches the pond, so all K lines are -1",
		make: |rng| input(Graph::new(3, [(0, 1, 5)]), 100, rng),
	},
	Recipe {
		name: "last_route",
		purpose: "exactly K routes, all of one length",
		make: |rng| input(counted_routes(rng, 100), 100, rng),
	},
	Recipe {
		name: "one_route_short",
		purpose: "there are only K - 1 routes",
		make: |rng| input(counted_routes(rng, 99), 100, rng),
	},
	Recipe {
		name: "dead_ends",
		purpose: "one route, and 2^59 ways down that miss the pond",
		make: |rng| {
			input(Graph::new(61, [(0, 60, LONGEST)]).plus(chain(rng, 60, 2, 1..=9).edges), 100, rng)
		},
	},
	Recipe {
		name: "longest_route",
		purpose: "one route over every pasture, almost 10^9 long",
		make: |rng| input(chain(rng, 1000, 1, LONGEST..=LONGEST), 2, rng),
	},
	Recipe {
		name: "parallel_trails",
		purpose: "all the trails join the same two pastures",
		make: |rng| input(chain(rng, 2, 10_000, 1..=LONGEST), 100, rng),
	},
	Recipe {
		name: "equal_trails",
		purpose: "10^999 routes tie, so no pasture may be expanded more than K times",
		make: |rng| input(chain(rng, 1000, 10, 5..=5), 100, rng),
	},
	Recipe {
		name: "steep",
		purpose: "random trails between any heights",
		make: |rng| input(forward(rng, 1000, 10_000, 1000, 1..=LONGEST), 100, rng),
	},
	Recipe {
		name: "gentle",
		purpose: "random trails that each drop a little, so routes are long and countless",
		make: |rng| {
			input(
				tied(rng, 1000, 1000, LONGEST / 4)
					.plus(forward(rng, 1000, 9000, 5, 1..=LONGEST).edges),
				100,
				rng,
			)
		},
	},
];
