//! Practice road queries: plan thousands of trips on one street map that has no coordinates.
//!
//! Task: roads are one-way. Find the least cost of each trip.
//! Input: the first line has `n m q` (up to 10^5, 3·10^5 and 2000). Each of the next m lines has a
//! road `u v cost`, with a cost from 0 to 10^9. There may be loops and parallel roads. Each of the
//! last q lines has a trip `s t`. Vertices are numbered from 0.
//! Output: print the least cost of each trip on its own line, or `-1` if there is no route.
//!
//! State: a vertex.
//! Heuristic: landmarks. Suppose that the distance to a landmark is 9 from v, and 2 from the goal.
//! Then v is at least 7 from the goal. Otherwise the way through the goal would be shorter than 9.
use astar_kit::graph_astar::Graph;
use astar_kit::landmarks::Landmarks;
use astar_kit::scanner::Scanner;
use std::fmt::Write;

const LANDMARKS: usize = 8;

fn main() {
	let mut input = Scanner::stdin();
	let n = input.int("the number of vertices", 1..=2_000_000);
	let m = input.int("the number of roads", 0..=10_000_000);
	let q = input.int("the number of trips", 0..=1_000_000);
	let roads = input.edges(m, 0..=n - 1, 0..=10_000_000_000);
	let mut trips = Vec::with_capacity(q);
	for _ in 0..q {
		let s = input.int("a vertex", 0..=n - 1);
		let t = input.int("a vertex", 0..=n - 1);
		trips.push((s, t));
	}
	input.finish();

	let mut graph = Graph::new(n, &roads);
	let landmarks = Landmarks::new(n, &roads, LANDMARKS);
	let mut out = String::new();
	for (s, t) in trips {
		match graph.distance(s, t, landmarks.h_to(t)) {
			Some(cost) => writeln!(out, "{}", cost).unwrap(),
			None => writeln!(out, "-1").unwrap(),
		}
	}
	print!("{}", out);
}
