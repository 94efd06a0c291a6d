//! Library Checker K-Shortest Walk: list 300,000 walks in order of length.
//!
//! Task: a walk in a directed graph may repeat vertices and edges. There may be loops and edges of
//! cost 0. If s = t, the empty walk counts.
//! Input: the first line has `N M s t K`, where N, M and K are up to 300,000. Each of the next M
//! lines has an edge `u v c`, with a cost c from 0 to 10^7. Vertices are numbered from 0.
//! Output: print the K shortest lengths from s to t in order, each on its own line. Print `-1` for
//! each walk that does not exist.
//! Time limit: 5 s.
//! Memory limit: 1024 MB.
//!
//! State: a walk, known by the edges where it leaves the tree of shortest paths to t.
//! Heuristic: the exact distance to t. Even with this h, A* would step along every edge of every
//! walk. On a long ring, that is 10^10 steps.
use astar_kit::eppstein::Walks;
use astar_kit::scanner::{refuse, Scanner};
use std::fmt::Write;

const MAX_COUNT: usize = 5_000_000;

fn main() {
	let mut input = Scanner::stdin();
	let n = input.int("the number of vertices", 1..=MAX_COUNT);
	let m = input.int("the number of edges", 0..=MAX_COUNT);
	let s = input.int("the start", 0..=n - 1);
	let t = input.int("the goal", 0..=n - 1);
	let k = input.int("K", 0..=MAX_COUNT);
	let edges = input.edges(m, 0..=n - 1, 0..=1_000_000_000);
	input.finish();

	let mut walks = Walks::new(n, &edges, s, t);
	let mut out = String::new();
	for _ in 0..k {
		match walks.try_next() {
			Ok(Some(length)) => writeln!(out, "{}", length).unwrap(),
			Ok(None) => writeln!(out, "-1").unwrap(),
			Err(_) => refuse("expected a graph whose K shortest walks fit in 64 bits"),
		}
	}
	print!("{}", out);
}
