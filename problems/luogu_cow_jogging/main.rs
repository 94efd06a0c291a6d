//! Luogu P2901 Cow Jogging: find the K shortest downhill routes.
//!
//! Task: every trail runs downhill, from a higher number to a lower one. Go from pasture N to
//! pasture 1. Routes of equal length count separately.
//! Input: the first line has `N M K` (up to 1000, 10,000 and 100). Each of the next M lines has a
//! trail `X Y D`, from X to Y with a length D of up to 10^6. X is greater than Y.
//! Output: print the K shortest lengths in order, each on its own line. Print `-1` for each route
//! that does not exist.
//!
//! State: a route from N, known by its last pasture and its length.
//! Heuristic: the exact distance from there to pasture 1. Dijkstra's algorithm on the reversed graph
//! finds it.
use astar_kit::kth_path::k_shortest_walks;
use astar_kit::scanner::Scanner;
use std::fmt::Write;

fn main() {
	let mut input = Scanner::stdin();
	let n = input.int("the number of pastures", 1..=100_000);
	let m = input.int("the number of trails", 0..=1_000_000);
	let k = input.int("K", 1..=10_000);
	let mut trails = Vec::new();
	for _ in 0..m {
		let (x, y, length) = input.edge(1..=n, 0..=1_000_000_000);
		if x <= y {
			input.fail(format!("expected a downhill trail (X > Y), found {} {}", x + 1, y + 1));
		}
		trails.push((x, y, length));
	}
	input.finish();

	let lengths = k_shortest_walks(n, &trails, n - 1, 0, k);
	let mut out = String::new();
	for i in 0..k {
		match lengths.get(i) {
			Some(length) => writeln!(out, "{}", length).unwrap(),
			None => writeln!(out, "-1").unwrap(),
		}
	}
	print!("{}", out);
}
