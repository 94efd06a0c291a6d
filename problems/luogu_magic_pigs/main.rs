//! Luogu P2483 Magic Pig Academy: find the most walks that fit in a budget.
//!
//! Task: choose different walks from 1 to N. The sum of their lengths must be at most E. A walk ends
//! the first time that it reaches N.
//! Input: the first line has `N M E`, where N is from 2 to 5000 and M is up to 200,000. Each of the
//! next M lines has a directed edge `s t e`. E and e are decimal numbers with 1 ≤ e ≤ E ≤ 10^7.
//! Eight decimal places are exact, and further digits are rounded.
//! Output: print the largest number of walks.
//!
//! State: a walk, known by the edges where it leaves the tree of shortest paths to N. Taking the
//! shortest walks first is best. Lengths are whole numbers of 10^-8, so an exact fit is not lost.
//! Heuristic: the exact distance to N.
use astar_kit::eppstein::Walks;
use astar_kit::scanner::{refuse, Scanner};

const MAX_ENERGY: u64 = 100_000_000;
/// This limit keeps the memory below 1 GB. Within the judge's bounds, the answer is below 5,200,000.
const MAX_WALKS: u64 = 10_000_000;

fn main() {
	let mut input = Scanner::stdin();
	let n = input.int("the number of vertices", 2..=1_000_000);
	let m = input.int("the number of edges", 0..=5_000_000);
	let mut budget = input.decimal("the budget", 8, 0..=MAX_ENERGY);
	let mut edges = Vec::new();
	for _ in 0..m {
		let from = input.int("a vertex", 1..=n);
		let to = input.int("a vertex", 1..=n);
		let cost = input.decimal("an edge's cost", 8, 1..=MAX_ENERGY);
		// A walk ends at N, so no edge may leave N.
		if from != n {
			edges.push((from - 1, to - 1, cost));
		}
	}
	input.finish();

	let mut walks = Walks::new(n, &edges, 0, n - 1);
	let mut count = 0;
	// An error means that the next length does not fit in a `u64`, so it is over the budget too.
	while let Ok(Some(length)) = walks.try_next() {
		if length > budget {
			break;
		}
		budget -= length;
		count += 1;
		if count > MAX_WALKS {
			refuse(format!("the search gave up, because more than {} walks fit", MAX_WALKS));
		}
	}
	println!("{}", count);
}
