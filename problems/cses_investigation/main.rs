//! CSES 1202 Investigation: the cheapest routes, how many there are, and their numbers of flights.
//!
//! Task: flights are one-way. Look at all the cheapest routes from city 1 to city n.
//! Input: `n m`; m lines `a b c`. 1-based; n up to 10^5, m up to 2·10^5, c from 1 to 10^9. City n
//! can be reached.
//! Output: on one line, the least price; the number of routes of that price, modulo 10^9 + 7; and
//! the fewest and the most flights on such a route.
//! Time limit: 1 s.
//! Memory limit: 512 MB.
//!
//! State: a city. A flight is on a cheapest route if it adds exactly its price to the least cost.
//! Prices are positive, so in the order of the pops such a flight always leads forward.
//! Heuristic: 0.
use astar_kit::dense_astar::DenseSearch;
use astar_kit::scanner::{Printer, Scanner};

fn main() {
	let mut input = Scanner::stdin();
	let n = input.int("the number of cities", 1..=2_000_000);
	let m = input.int("the number of flights", 0..=10_000_000);
	let mut flights = vec![Vec::new(); n];
	for _ in 0..m {
		let (from, to, price) = input.edge(1..=n, 1..=10_000_000_000);
		flights[from].push((to, price));
	}

	let (mut search, mut popped) = (DenseSearch::new(n), Vec::new());
	search.run(
		[0],
		|city, g, out| {
			popped.push((city, g));
			flights[city].iter().for_each(|&(to, price)| out.push(to, price));
		},
		|_| 0,
		|city| city == n - 1,
	);
	let least = search
		.cost(n - 1)
		.unwrap_or_else(|| input.fail("expected a route to the last city, found none"));
	input.finish();

	// For each city: (routes, fewest flights, most flights).
	let mut tally = vec![(0u64, usize::MAX, 0); n];
	tally[0] = (1, 0, 0);
	for (city, g) in popped {
		let (routes, fewest, most) = tally[city];
		for &(to, _) in flights[city].iter().filter(|f| search.cost(f.0) == Some(g + f.1)) {
			let old = tally[to];
			tally[to] =
				((old.0 + routes) % 1_000_000_007, old.1.min(fewest + 1), old.2.max(most + 1));
		}
	}
	let (routes, fewest, most) = tally[n - 1];
	Printer::stdout().line(format_args!("{} {} {} {}", least, routes, fewest, most));
}
