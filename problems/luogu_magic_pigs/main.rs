//! Luogu P2483 Magic Pig Academy: the most walks that fit in a budget.
//!
//! Task: choose different walks from 1 to N whose lengths together are at most E. A walk ends the
//! first time that it reaches N.
//! Input: `N M E`; M lines `s t e`. 1-based; N from 2 to 5000, M up to 200,000. E and e are
//! decimals, 1 ≤ e ≤ E ≤ 10^7; eight places are exact, and further digits are rounded.
//! Output: the most walks.
//!
//! State: a walk, known by the edges where it leaves the tree of shortest paths to N. Taking the
//! shortest first fits the most. Lengths are integers of 10^-8, so that an exact fit counts.
//! Heuristic: the exact distance to N, so it never overestimates.
use astar_kit::eppstein::Walks;
use astar_kit::scanner::{Printer, Scanner};

const MAX_ENERGY: u64 = 100_000_000;

fn main() {
	let (mut input, mut edges) = (Scanner::stdin(), Vec::new());
	let n = input.int("the number of vertices", 2..=1_000_000);
	let m = input.int("the number of edges", 0..=5_000_000);
	let mut budget = input.decimal("the budget", 8, 0..=MAX_ENERGY);
	for _ in 0..m {
		let (from, to) = (input.int("a vertex", 1..=n), input.int("a vertex", 1..=n));
		let cost = input.decimal("an edge's cost", 8, 1..=MAX_ENERGY);
		if from != n {
			edges.push((from - 1, to - 1, cost));
		}
	}
	input.finish();

	let (mut walks, mut count) = (Walks::new(n, &edges, 0, n - 1), 0);
	while let Some(length) = walks.try_next().ok().flatten().filter(|&length| length <= budget) {
		budget -= length;
		count += 1;
	}
	Printer::stdout().line(count);
}
