//! CSES 1196 Flight Routes: find the k cheapest routes between two cities.
//!
//! Task: flights are one-way. A route from city 1 to city n may visit any city again, including n.
//! Routes of equal price count separately.
//! Input: the first line has `n m k` (up to 10^5, 2·10^5 and 10). Each of the next m lines has a
//! flight `a b c`, from city a to city b at a price c of up to 10^9. At least k routes exist.
//! Output: print the k least prices in ascending order, on one line.
//! Time limit: 1 s.
//! Memory limit: 512 MB.
//!
//! State: a route from city 1, known by its last city and its price.
//! Heuristic: the exact price from there to city n. Dijkstra's algorithm on the reversed graph
//! finds it.
use astar_kit::kth_path::k_shortest_walks;
use astar_kit::scanner::Scanner;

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
	println!("{}", prices.join(" "));
}
