//! Library Checker Shortest Path: find one shortest path in a large graph, and print its edges.
//!
//! Task: find a shortest path from s to t in a directed graph. It must not repeat a vertex.
//! Input: the first line has `N M s t`, where N and M are up to 500,000 and s ≠ t. Each of the next M
//! lines has an edge `a b c`, with a cost c from 0 to 10^9. Vertices are numbered from 0.
//! Output: print `-1` if there is no path. Otherwise print the length and the number of edges on one
//! line. Then print each edge of the path as `u v`, on its own line. Any shortest path is right.
//! Time limit: 5 s.
//! Memory limit: 1024 MB.
//!
//! State: a vertex.
//! Heuristic: 0, because nothing is known about the graph. With this h, A* is Dijkstra's algorithm.
use astar_kit::graph_astar::Graph;
use astar_kit::scanner::Scanner;
use std::fmt::Write;

fn main() {
	let mut input = Scanner::stdin();
	let n = input.int("the number of vertices", 1..=10_000_000);
	let m = input.int("the number of edges", 0..=10_000_000);
	let s = input.int("the start", 0..=n - 1);
	let t = input.int("the goal", 0..=n - 1);
	let mut graph = Graph::new(n, &input.edges(m, 0..=n - 1, 0..=10_000_000_000));
	input.finish();

	let h = |_v: usize| 0;
	let mut out = String::new();
	match graph.path(s, t, h) {
		Some(path) => {
			writeln!(out, "{} {}", path.cost, path.vertices.len() - 1).unwrap();
			for edge in path.vertices.windows(2) {
				writeln!(out, "{} {}", edge[0], edge[1]).unwrap();
			}
		}
		None => writeln!(out, "-1").unwrap(),
	}
	print!("{}", out);
}
