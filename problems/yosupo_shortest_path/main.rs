//! Library Checker Shortest Path: one shortest path in a large graph, with its edges.
//!
//! Task: find a shortest path from s to t that repeats no vertex, in a directed graph.
//! Input: `N M s t`; M lines `a b c`. 0-based; N and M up to 500,000; c from 0 to 10^9; s ≠ t.
//! Output: `-1`; or `length edge_count`, then a line `u v` for each edge of any such path.
//! Time limit: 5 s.
//! Memory limit: 1024 MB.
//!
//! State: a vertex.
//! Heuristic: 0, since nothing is known about the graph. That never overestimates, and makes A*
//! Dijkstra's algorithm.
use astar_kit::graph_astar::Graph;
use astar_kit::scanner::{Printer, Scanner};

fn main() {
	let mut input = Scanner::stdin();
	let n = input.int("the number of vertices", 1..=10_000_000);
	let m = input.int("the number of edges", 0..=10_000_000);
	let s = input.int("the start", 0..=n - 1);
	let t = input.int("the goal", 0..=n - 1);
	let mut graph = Graph::new(n, &input.edges(m, 0..=n - 1, 0..=10_000_000_000));
	input.finish();

	let mut out = Printer::stdout();
	let path = match graph.path(s, t, |_| 0) {
		Some(path) => path,
		None => return out.line(-1),
	};
	out.line(format_args!("{} {}", path.cost, path.vertices.len() - 1));
	for edge in path.vertices.windows(2) {
		out.int(edge[0] as u64, ' ');
		out.int(edge[1] as u64, '\n');
	}
}
