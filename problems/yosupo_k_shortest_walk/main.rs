//! Library Checker K-Shortest Walk: 300,000 walks in order of length.
//!
//! Task: in a directed graph with loops and zero costs, a walk may repeat vertices and edges.
//! Where s = t, the empty walk counts.
//! Input: `N M s t K`; M lines `u v c`. 0-based; N, M and K up to 300,000; c from 0 to 10^7.
//! Output: K lines, the shortest lengths from s to t in order, `-1` for each that is missing.
//! Time limit: 5 s.
//! Memory limit: 1024 MB.
//!
//! State: a walk, known by the edges where it leaves the tree of shortest paths to t.
//! Heuristic: the exact distance to t, so it never overestimates. Plain A* would still step along
//! every edge of every walk: 10^10 steps on a long ring.
use astar_kit::eppstein::Walks;
use astar_kit::scanner::{Printer, Scanner};

const MAX_COUNT: usize = 5_000_000;

fn main() {
	let mut input = Scanner::stdin();
	let n = input.int("the number of vertices", 1..=MAX_COUNT);
	let m = input.int("the number of edges", 0..=MAX_COUNT);
	let (s, t) = (input.int("the start", 0..=n - 1), input.int("the goal", 0..=n - 1));
	let k = input.int("K", 0..=MAX_COUNT);
	let edges = input.edges(m, 0..=n - 1, 0..=1_000_000_000);

	let (mut walks, mut lengths) = (Walks::new(n, &edges, s, t), Vec::new());
	while lengths.len() < k {
		match walks.try_next() {
			Ok(Some(length)) => lengths.push(length),
			Ok(None) => break,
			Err(_) => input.fail("expected a graph whose K shortest walks fit in 64 bits"),
		}
	}
	input.finish();

	let mut out = Printer::stdout();
	lengths.iter().for_each(|&length| out.int(length, '\n'));
	(lengths.len()..k).for_each(|_| out.line("-1"));
}
