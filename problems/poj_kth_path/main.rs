//! POJ 2449 Remmarguts' Date: the length of the K-th shortest walk.
//!
//! Task: in a directed graph, a walk may repeat vertices and edges, and walks of equal length
//! count separately. Where S = T, the empty walk does not count.
//! Input: `N M`; M lines `a b w`; last `S T K`. 1-based; N and K up to 1000, M up to 100,000,
//! w from 1 to 100.
//! Output: the length of the K-th shortest walk from S to T, or `-1`.
//! Time limit: 4 s.
//! Memory limit: 64 MB.
//!
//! State: a walk from S, known by its last vertex and its length.
//! Heuristic: the exact distance to T, from Dijkstra on the reversed graph. Being exact, it never
//! overestimates, and the K-th pop of T is the K-th shortest walk.
use astar_kit::kth_path::k_shortest_walks;
use astar_kit::scanner::{Printer, Scanner};

fn main() {
	let mut input = Scanner::stdin();
	let n = input.int("the number of vertices", 1..=100_000);
	let m = input.int("the number of edges", 0..=5_000_000);
	let edges = input.edges(m, 1..=n, 0..=1_000_000_000);
	let (s, t) = (input.int("the start", 1..=n) - 1, input.int("the goal", 1..=n) - 1);
	let k = input.int("K", 1..=20_000usize) + (s == t) as usize; // skips the empty walk
	input.finish();

	let lengths = k_shortest_walks(n, &edges, s, t, k);
	Printer::stdout().line(lengths.get(k - 1).map_or(-1, |&length| length as i64));
}
