//! CSES 1202 Investigation: count the cheapest routes, and the flights on them.
//!
//! Task: flights are one-way. Look at all the cheapest routes from city 1 to city n.
//! Input: the first line has `n m` (up to 10^5 and 2·10^5). Each of the next m lines has a flight
//! `a b c`, from city a to city b at a price c from 1 to 10^9. City n can be reached from city 1.
//! Output: print four numbers on one line. They are the least price, the number of routes of that
//! price modulo 10^9 + 7, and the fewest and the most flights on such a route.
//! Time limit: 1 s.
//! Memory limit: 512 MB.
//!
//! State: a city. A flight is on a cheapest route if it adds exactly its price to the least cost.
//! Prices are positive, so such a flight always leads to a more expensive city.
//! Heuristic: 0. Dijkstra's algorithm finds the least cost of every city.
use astar_kit::graph_astar::Graph;
use astar_kit::scanner::Scanner;

const MODULUS: u64 = 1_000_000_007;

/// A summary of the cheapest routes to one city.
#[derive(Clone, Copy)]
struct Routes {
	count: u64,
	fewest_flights: u32,
	most_flights: u32,
}

fn main() {
	let mut input = Scanner::stdin();
	let n = input.int("the number of cities", 1..=2_000_000);
	let m = input.int("the number of flights", 0..=10_000_000);
	let mut flights = input.edges(m, 1..=n, 1..=10_000_000_000);
	let costs = Graph::new(n, &flights).distances([0]);
	let least_price = match costs.get(n - 1) {
		Some(price) => price,
		None => input.fail("expected a route to the last city, found none"),
	};
	input.finish();

	flights.retain(|&(from, to, price)| match costs.get(from) {
		Some(cost) => costs.get(to) == Some(cost + price),
		None => false,
	});
	// In this order, all the flights into a city come before the flights out of it.
	flights.sort_unstable_by_key(|&(from, _, _)| costs.get(from));

	let mut routes = vec![Routes { count: 0, fewest_flights: u32::MAX, most_flights: 0 }; n];
	routes[0] = Routes { count: 1, fewest_flights: 0, most_flights: 0 };
	for (from, to, _) in flights {
		let here = routes[from];
		let there = &mut routes[to];
		there.count = (there.count + here.count) % MODULUS;
		there.fewest_flights = there.fewest_flights.min(here.fewest_flights + 1);
		there.most_flights = there.most_flights.max(here.most_flights + 1);
	}
	let Routes { count, fewest_flights, most_flights } = routes[n - 1];
	println!("{} {} {} {}", least_price, count, fewest_flights, most_flights);
}
