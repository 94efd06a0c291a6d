//! Luogu P4467 K-th Shortest Path: the k-th route that repeats no vertex.
//!
//! Task: order the simple paths from a to b by length, then by their vertices compared as numbers.
//! Input: `n m k a b`; m lines `u v l`, directed. 1-based; n up to 50, k up to 200, l from 1 to
//! 10^4; no loops or parallel edges.
//! Output: the k-th path, as `1-2-4-3-5`, or `No`.
//!
//! State: a vertex, in a search that leaves an earlier path part of the way along.
//! Heuristic: the exact distance to b in the whole graph. Each search forbids some vertices and
//! edges, which can only make the way longer.
use astar_kit::scanner::{Printer, Scanner};
use astar_kit::yen::for_each_simple_path;

fn main() {
	let mut input = Scanner::stdin();
	let n = input.int("the number of vertices", 1..=50_000);
	let m = input.int("the number of edges", 0..=1_000_000);
	let k = input.int("k", 1..=5000);
	let (a, b) = (input.int("the start", 1..=n), input.int("the goal", 1..=n));
	let edges = input.edges(m, 1..=n, 0..=10_000_000_000);
	input.finish();

	let (mut count, mut last) = (0, None);
	for_each_simple_path(n, &edges, (a - 1, b - 1), k, |path| {
		count += 1;
		last = Some(path);
	});
	let answer = last.filter(|_| count == k).map(|path| {
		let names: Vec<String> = path.vertices.iter().map(|v| (v + 1).to_string()).collect();
		names.join("-")
	});
	Printer::stdout().line(answer.as_deref().unwrap_or("No"));
}
