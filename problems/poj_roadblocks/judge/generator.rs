use crate::parts::graphs::{self, chain, lattice, ring, tied, Graph};
use crate::parts::{Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 100;

/// Each edge becomes a road, written from either end.
fn input(graph: Graph, rng: &mut Rng) -> String {
	let mut graph = graph.shuffled_between_ends(rng);
	for (a, b, _) in &mut graph.edges {
		if rng.chance(50) {
			std::mem::swap(a, b);
		}
	}
	format!("{} {}\n{}", graph.n, graph.edges.len(), graph.edge_lines(1))
}

pub fn tiny(rng: &mut Rng) -> String {
	let mut graph = graphs::tiny(rng, 2, 1);
	// Two-way roads join so much that fewer of them make a better test.
	graph.edges.truncate(rng.range(graph.n - 1..=2 * graph.n));
	input(graph, rng)
}

/// Three long roads in a row, and a short dead end at one of their four ends.
fn dead_end(at: usize, rng: &mut Rng) -> String {
	input(Graph::new(5, [(0, 1, 20), (1, 2, 30), (2, 3, 20), (at, 4, 1)]).trip(0, 3), rng)
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "one_road",
		purpose: "the only longer walk goes there, back and there again",
		make: |rng| input(chain(rng, 2, 1, 7..=7), rng),
	},
	Recipe {
		name: "tied_best",
		purpose: "two best routes tie, and the answer is strictly longer",
		make: |rng| input(Graph::new(3, [(0, 1, 4), (1, 2, 4), (0, 2, 8), (0, 2, 11)]), rng),
	},
	Recipe {
		name: "parallel_roads",
		purpose: "the answer takes the longer of two roads between the same places",
		make: |rng| input(Graph::new(3, [(0, 1, 10), (0, 1, 11), (1, 2, 10)]), rng),
	},
	Recipe {
		name: "detours",
		purpose: "a best length that is beaten becomes the second best",
		make: |rng| input(Graph::new(3, [(0, 2, 7), (0, 1, 3), (1, 2, 3)]), rng),
	},
	Recipe {
		name: "back_to_start",
		purpose: "the answer comes back to 1 before it sets out",
		make: |rng| dead_end(0, rng),
	},
	Recipe {
		name: "side_trip",
		purpose: "the answer goes up a dead end and back",
		make: |rng| dead_end(2, rng),
	},
	Recipe {
		name: "past_the_goal",
		purpose: "the answer passes N and comes back",
		make: |rng| dead_end(3, rng),
	},
	Recipe {
		name: "cut_off",
		purpose: "no road leads to N",
		make: |rng| input(Graph::new(4, [(0, 1, 1), (1, 2, 1), (2, 0, 1)]), rng),
	},
	Recipe {
		name: "longest_road",
		purpose: "every place in one line: the largest answer",
		make: |rng| input(chain(rng, 5000, 1, 5000..=5000), rng),
	},
	Recipe {
		name: "unit_grid",
		purpose: "a grid of unit roads, where the best length is tied 10^40 times",
		make: |rng| input(lattice(rng, (70, 71), 1..=1, 1..=1), rng),
	},
	Recipe {
		name: "streets",
		purpose: "a grid of random roads",
		make: |rng| input(lattice(rng, (10, 500), 1..=5000, 1..=5000), rng),
	},
	Recipe {
		name: "all_tied",
		purpose: "the most roads, and every route forward is a best one",
		make: |rng| input(tied(rng, 5000, 100_000, 1250), rng),
	},
	Recipe {
		name: "long_and_dense",
		purpose: "the most roads, and routes of a thousand of them",
		make: |rng| {
			input(
				chain(rng, 5000, 1, 2500..=5000)
					.plus(graphs::forward(rng, 5000, 95_001, 5, 1000..=5000).edges),
				rng,
			)
		},
	},
	Recipe {
		name: "random",
		purpose: "a random map of the largest size, with N far off",
		make: |rng| input(ring(rng, 4999, 99_999, 1..=5000).extended(5000), rng),
	},
];
