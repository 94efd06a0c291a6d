//! POJ 3255 Roadblocks (Luogu P2865): find the strictly second shortest walk.
//!
//! Task: roads are two-way, and a walk may go back along a road. Look at the walks from 1 to N that
//! are longer than the shortest one. Find the shortest of these.
//! Input: the first line has `N R` (up to 5000 and 100,000). Each of the next R lines has a road
//! `A B D`, with a length D from 1 to 5000. Junctions are numbered from 1.
//! Output: print the length of that walk, or `-1` if there is none.
//! Time limit: 2 s, as contestants report.
//! Memory limit: 64 MB, as contestants report.
//!
//! State: a junction and a length. Walks that have both in common count once, because billions of
//! walks may have the shortest length.
//! Heuristic: the exact distance to N. Dijkstra's algorithm finds it.
use astar_kit::kth_path::k_distinct_lengths;
use astar_kit::scanner::Scanner;

fn main() {
	let mut input = Scanner::stdin();
	let n = input.int("the number of junctions", 1..=1_000_000);
	let m = input.int("the number of roads", 0..=5_000_000);
	let mut roads = Vec::new();
	for _ in 0..m {
		let (a, b, length) = input.edge(1..=n, 0..=1_000_000_000);
		roads.extend([(a, b, length), (b, a, length)]);
	}
	input.finish();

	let lengths = k_distinct_lengths(n, &roads, 0, n - 1, 2);
	match lengths.get(1) {
		Some(length) => println!("{}", length),
		None => println!("-1"),
	}
}
