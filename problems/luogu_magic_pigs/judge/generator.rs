//! Costs are made in units of 10^-8. Only small cases fit exactly or miss narrowly.
use crate::parts::graphs::{self, chain, forward, ring, Graph};
use crate::parts::{decimal, lines, Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 100;
const ONE: u64 = 100_000_000;
const MOST_ENERGY: u64 = 10_000_000 * ONE;

fn input(graph: Graph, budget: u64, rng: &mut Rng) -> String {
	let Graph { n, edges, .. } = graph.shuffled_between_ends(rng);
	let text =
		edges.iter().map(|&(u, v, cost)| format!("{} {} {}", u + 1, v + 1, decimal(cost, 8)));
	format!("{n} {} {}\n{}", edges.len(), decimal(budget, 8), lines(text))
}

fn in_units(mut graph: Graph, unit: u64) -> Graph {
	for edge in &mut graph.edges {
		edge.2 *= unit;
	}
	graph
}

/// The budget is what the first few walks cost together, or a step less or more.
pub fn tiny(rng: &mut Rng) -> String {
	let steps = rng.pick(&[1, 10, 10, 100]);
	let mut graph = graphs::tiny(rng, 2, 1);
	for edge in &mut graph.edges {
		edge.2 += steps - 1;
	}
	let ending = Graph::new(graph.n, graph.edges.iter().copied().filter(|edge| edge.0 != graph.t));
	let fit: u64 = ending.walks(rng.range(1..=6)).iter().sum();
	let budget = (fit + rng.pick(&[0, 1, 1, 1, 2])).saturating_sub(1);
	let budget = graph.edges.iter().map(|edge| edge.2).fold(budget, u64::max);
	input(in_units(graph, ONE / steps), budget * (ONE / steps), rng)
}

/// Four layers of 200 vertices, each joined to all of the next, so every walk is near 5 long.
fn layers(rng: &mut Rng) -> Graph {
	let between = (0..120_000).map(|i| (1 + i / 200, 201 + i / 40_000 * 200 + i % 200));
	let ends = (1..=200).flat_map(|v| [(0, v), (v + 600, 4999)]);
	Graph::priced(rng, 5000, between.chain(ends), ONE..=ONE + 100_000)
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "exact_fit",
		purpose: "1.1 and 2.2 fit in 3.3, though not as floats",
		make: |_| "2 2 3.3\n1 2 1.1\n1 2 2.2\n".into(),
	},
	Recipe {
		name: "scaled_budget",
		purpose: "2.3 times 10^8 is just under a whole number as a float: round, do not cut",
		make: |_| "2 2 2.3\n1 2 1\n1 2 1.3\n".into(),
	},
	Recipe {
		name: "narrow_miss",
		purpose: "the second walk misses by 10^-8",
		make: |_| "2 2 3\n1 2 1.5\n1 2 1.50000001\n".into(),
	},
	Recipe {
		name: "long_decimals",
		purpose: "digits after the eighth are rounded",
		make: |_| "2 2 3.000000000001\n1 2 1.500000009\n1 2 1.500000009000\n".into(),
	},
	Recipe {
		name: "ends_at_goal",
		purpose: "a walk ends when it first reaches N",
		make: |rng| input(in_units(graphs::cycle_past_goal(), ONE), 100 * ONE, rng),
	},
	Recipe {
		name: "dead_cycles",
		purpose: "the walks run out before the budget, beside cycles that never reach N",
		make: |rng| input(in_units(graphs::dead_cycles(), ONE), MOST_ENERGY, rng),
	},
	Recipe {
		name: "one_loop",
		purpose: "thousands of walks, each once more round a loop",
		make: |rng| input(in_units(Graph::new(2, [(0, 0, 1), (0, 1, 1)]), ONE), MOST_ENERGY, rng),
	},
	Recipe {
		name: "doubled_edges",
		purpose: "2^60 walks tie, and the budget takes a few of them",
		make: |rng| input(chain(rng, 61, 2, 7 * ONE..=7 * ONE), MOST_ENERGY, rng),
	},
	Recipe {
		name: "expensive_edges",
		purpose: "most edges cost nearly the whole budget",
		make: |rng| {
			input(
				chain(rng, 500, 2, MOST_ENERGY / 2..=MOST_ENERGY)
					.plus([(0, 499, ONE), (0, 498, ONE)]),
				MOST_ENERGY,
				rng,
			)
		},
	},
	Recipe {
		name: "nested_detours",
		purpose: graphs::NESTED_DETOURS_PURPOSE,
		make: |rng| {
			let graph = graphs::nested_detours(2400, MOST_ENERGY / ONE).reversed();
			input(in_units(graph, ONE), MOST_ENERGY, rng)
		},
	},
	Recipe {
		name: "random",
		purpose: "a random graph of the largest size",
		make: |rng| input(ring(rng, 5000, 200_000, ONE..=100 * ONE), MOST_ENERGY, rng),
	},
	Recipe {
		name: "long_walks",
		purpose: "walks of thousands of steps past many edges, all of which A* would push",
		make: |rng| {
			input(
				chain(rng, 5000, 1, ONE..=2 * ONE)
					.plus(forward(rng, 5000, 195_001, 2, 4 * ONE..=9 * ONE).edges),
				MOST_ENERGY,
				rng,
			)
		},
	},
	Recipe {
		name: "many_walks",
		purpose: "400,000 walks fit in the budget",
		make: |rng| input(layers(rng), MOST_ENERGY / 5, rng),
	},
];
