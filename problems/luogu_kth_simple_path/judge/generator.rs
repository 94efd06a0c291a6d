//! Only the k-th path is printed, so several cases of each kind are needed to test the order.
use crate::parts::graphs::{self, chain, complete, lattice, ring, tied, Graph};
use crate::parts::{Draw, Recipe};
use astar_kit::seeded_rng::Rng;
use astar_kit::yen::k_simple_paths;

pub const TINY_CASES: u64 = 150;
const LONGEST: u64 = 10_000;

fn input(graph: Graph, k: usize) -> String {
	let graph = graph.simple();
	let (n, m, a, b) = (graph.n, graph.edges.len(), graph.s + 1, graph.t + 1);
	format!("{n} {m} {k} {a} {b}\n{}", graph.edge_lines(1))
}

/// k is at most one more than the number of paths. Unused vertices bring in two-digit numbers.
pub fn tiny(rng: &mut Rng) -> String {
	let (n, longest) = (rng.range(3..=6), rng.pick(&[1, 2, 3, 9]));
	let mut graph = complete(rng, n, 1..=longest);
	graph.edges = rng.shuffled(graph.edges);
	graph.edges.truncate(rng.range(n..=3 * n));
	let paths = k_simple_paths(n, &graph.edges, graph.s, graph.t, 20).len();
	let k = if rng.chance(10) { paths + 1 } else { rng.range(1..=paths.max(1)) };
	graph.n = rng.pick(&[n, n, 14]);
	input(graph.shuffled(rng), k)
}

/// A maze of 49 vertices that seems to lead to b, but only back through a, which is used.
fn blind_maze(rng: &mut Rng) -> Graph {
	complete(rng, 49, 1..=3).trip(0, 0).extended(1)
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "no_path",
		purpose: "b cannot be reached",
		make: |_| input(graphs::detours().trip(4, 0), 1),
	},
	Recipe {
		name: "walk_is_no_path",
		purpose: "the second shortest walk repeats a vertex",
		make: |_| input(Graph::new(3, [(0, 1, 1), (1, 0, 1), (1, 2, 1), (0, 2, 9)]), 2),
	},
	Recipe {
		name: "two_digits",
		purpose: "vertices compare as numbers: 2 comes before 10",
		make: |_| input(Graph::new(11, [(0, 9, 1), (9, 10, 1), (0, 1, 1), (1, 10, 1)]), 1),
	},
	Recipe {
		name: "order_from_a",
		purpose: "tied paths compare from their first vertex, not their last or their size",
		make: |_| {
			input(
				Graph::new(
					6,
					[(0, 5, 3), (0, 1, 1), (1, 4, 1), (4, 5, 1), (0, 2, 1), (2, 3, 1), (3, 5, 1)],
				),
				1,
			)
		},
	},
	Recipe {
		name: "last_path",
		purpose: "there are exactly k paths",
		make: |rng| input(complete(rng, 6, 1..=3).shuffled(rng), 65),
	},
	Recipe {
		name: "one_path_short",
		purpose: "there are only k - 1 paths: none may be found twice",
		make: |rng| input(complete(rng, 6, 1..=3).shuffled(rng), 66),
	},
	Recipe {
		name: "longest_path",
		purpose: "one path, through every vertex",
		make: |rng| input(chain(rng, 50, 1, LONGEST..=LONGEST).two_way().shuffled(rng), 1),
	},
	Recipe {
		name: "sparse",
		purpose: "a sparse random graph",
		make: |rng| input(ring(rng, 50, 130, 1..=LONGEST).shuffled(rng), 200),
	},
	Recipe {
		name: "unit_grid",
		purpose: "a grid in which all of the first k paths tie",
		make: |rng| input(lattice(rng, (7, 7), 1..=1, 1..=1).two_way().shuffled(rng), 200),
	},
	Recipe {
		name: "tied_short_cuts",
		purpose: "billions of tied paths, with differing numbers of edges",
		make: |rng| input(tied(rng, 50, 300, 100).two_way().shuffled(rng), 199),
	},
	Recipe {
		name: "few_lengths",
		purpose: "every edge there is, with many ties",
		make: |rng| input(complete(rng, 50, 1..=4).shuffled(rng), 200),
	},
	Recipe {
		name: "all_ties",
		purpose: "every edge there is, all of one length",
		make: |rng| input(complete(rng, 50, 1..=1).shuffled(rng), 200),
	},
	Recipe {
		name: "random",
		purpose: "every edge there is, at random lengths",
		make: |rng| input(complete(rng, 50, 1..=LONGEST).shuffled(rng), 200),
	},
	Recipe {
		name: "blind_maze",
		purpose: "one path, and countless starts that could end only by repeating a",
		make: |rng| input(blind_maze(rng).shuffled(rng), 2),
	},
	Recipe {
		name: "misleading_h",
		purpose: "h points back through a, so A* over paths tries them all",
		make: |rng| {
			input(blind_maze(rng).plus((1..49).map(|v| (v, 49, LONGEST))).shuffled(rng), 200)
		},
	},
];
