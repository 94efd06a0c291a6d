//! Luogu P4467 K-th Shortest Path: find the k-th route that repeats no vertex.
//!
//! Task: a simple path repeats no vertex. Sort the simple paths from a to b by length. Sort paths of
//! equal length by their vertices, compared as numbers.
//! Input: the first line has `n m k a b`, where n is up to 50 and k is up to 200. Each of the next m
//! lines has a directed edge `u v l`, with a length l from 1 to 10^4. Vertices are numbered from 1.
//! There are no loops and no parallel edges.
//! Output: print the k-th path in the form `1-2-4-3-5`, or `No` if there are fewer than k.
//!
//! State: a vertex. Each search follows an earlier path for a while, and then leaves it.
//! Heuristic: the exact distance to b in the whole graph. Each search forbids some vertices and
//! edges, and that can only make the way longer.
use astar_kit::scanner::Scanner;
use astar_kit::yen::for_each_simple_path;

fn main() {
	let mut input = Scanner::stdin();
	let n = input.int("the number of vertices", 1..=50_000);
	let m = input.int("the number of edges", 0..=1_000_000);
	let k = input.int("k", 1..=5000);
	let a = input.int("the start", 1..=n);
	let b = input.int("the goal", 1..=n);
	let edges = input.edges(m, 1..=n, 0..=10_000_000_000);
	input.finish();

	// Only the last path is kept, because k long paths could take much memory.
	let mut count = 0;
	let mut last_path = Vec::new();
	for_each_simple_path(n, &edges, (a - 1, b - 1), k, |path| {
		count += 1;
		last_path = path.vertices;
	});
	if count == k {
		let names: Vec<String> = last_path.iter().map(|v| (v + 1).to_string()).collect();
		println!("{}", names.join("-"));
	} else {
		println!("No");
	}
}
