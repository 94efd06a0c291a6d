//! POJ 3255 Roadblocks (Luogu P2865): the strictly second shortest walk.
//!
//! Task: roads are two-way, and a walk may go back along one. Of the walks from 1 to N that are
//! longer than the best, find the shortest.
//! Input: `N R`; R lines `A B D`. 1-based; N up to 5000, R up to 100,000, D from 1 to 5000.
//! Output: its length; `-1` if there is none.
//!
//! State: a vertex and a length. Walks that share both count once, as the best length may be tied
//! billions of times.
//! Heuristic: the exact distance to N, from Dijkstra. Being exact, it never overestimates.
use astar_kit::kth_path::k_distinct_lengths;
use astar_kit::scanner::{Printer, Scanner};

fn main() {
	let (mut input, mut roads) = (Scanner::stdin(), Vec::new());
	let n = input.int("the number of junctions", 1..=1_000_000);
	for _ in 0..input.int("the number of roads", 0..=5_000_000) {
		let (a, b, length) = input.edge(1..=n, 0..=1_000_000_000);
		roads.extend([(a, b, length), (b, a, length)]);
	}
	input.finish();

	let lengths = k_distinct_lengths(n, &roads, 0, n - 1, 2);
	Printer::stdout().line(lengths.get(1).map_or(-1, |&length| length as i64));
}
