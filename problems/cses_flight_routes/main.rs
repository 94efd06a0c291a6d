//! CSES 1196 Flight Routes: the k cheapest routes between two cities.
//!
//! Task: flights are one-way. A route from city 1 to city n may visit any city again, n included,
//! and routes of equal price count separately.
//! Input: `n m k`; m lines `a b c`. 1-based; n up to 10^5, m up to 2·10^5, c up to 10^9, k up
//! to 10. At least k routes exist.
//! Output: the k least prices, ascending, on one line.
//! Time limit: 1 s.
//! Memory limit: 512 MB.
//!
//! State: a route from city 1, known by its last city and its price.
//! Heuristic: the exact price on to city n, from Dijkstra on the reversed graph. Being exact, it
//! never overestimates.
use astar_kit::kth_path::k_shortest_walks;
use astar_kit::scanner::{Printer, Scanner};

fn main() {
	let mut input = Scanner::stdin();
	let n = input.int("the number of cities", 1..=1_000_000);
	let m = input.int("the number of flights", 0..=5_000_000);
	let k = input.int("k", 1..=1000);
	let flights = input.edges(m, 1..=n, 0..=10_000_000_000);
	input.finish();

	let prices = k_shortest_walks(n, &flights, 0, n - 1, k);
	if prices.len() < k {
		eprintln!("warning: {} routes were asked for, but the graph has {}", k, prices.len());
	}
	let prices: Vec<String> = prices.iter().map(u64::to_string).collect();
	Printer::stdout().line(prices.join(" "));
}
