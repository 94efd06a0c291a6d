//! Luogu P2901 Cow Jogging: the K shortest downhill routes.
//!
//! Task: every trail runs downhill, from a higher number to a lower. Go from N to 1. Routes of
//! equal length count separately.
//! Input: `N M K`; M lines `X Y D` with X > Y. N up to 1000, M up to 10,000, K up to 100, D up
//! to 10^6.
//! Output: K lines, the shortest lengths in order, `-1` for each that is missing.
//!
//! State: a route from N, known by its last pasture and its length.
//! Heuristic: the exact distance to 1, from Dijkstra on the reversed graph. Being exact, it never
//! overestimates.
use astar_kit::kth_path::k_shortest_walks;
use astar_kit::scanner::{Printer, Scanner};

fn main() {
	let (mut input, mut trails) = (Scanner::stdin(), Vec::new());
	let n = input.int("the number of pastures", 1..=100_000);
	let m = input.int("the number of trails", 0..=1_000_000);
	let k = input.int("K", 1..=10_000);
	for _ in 0..m {
		let (x, y, length) = input.edge(1..=n, 0..=1_000_000_000);
		if x <= y {
			input.fail(format!("expected a downhill trail (X > Y), found {} {}", x + 1, y + 1));
		}
		trails.push((x, y, length));
	}
	input.finish();

	let (lengths, mut out) = (k_shortest_walks(n, &trails, n - 1, 0, k), Printer::stdout());
	for i in 0..k {
		out.line(lengths.get(i).map_or(-1, |&length| length as i64));
	}
}
