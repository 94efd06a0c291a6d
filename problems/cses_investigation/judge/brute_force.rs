//! The bounds, and a list of every route that repeats no city. A route must exist.
use crate::problems::expected::numbers;
use crate::problems::tokens::Tokens;
use crate::problems::trip::Trip;

/// The price and the number of flights of every way to finish `route`.
fn endings(trip: &Trip, route: &[usize], price: u64) -> Vec<(u64, u64)> {
	let at = route[route.len() - 1];
	if at == trip.t {
		return vec![(price, route.len() as u64 - 1)];
	}
	let mut found = Vec::new();
	for &(from, to, cost) in &trip.edges {
		if from == at && !route.contains(&to) {
			found.extend(endings(trip, &[route, &[to]].concat(), price + cost));
		}
	}
	found
}

fn read(input: &str) -> Trip {
	Tokens::read_all(input, |tokens| {
		let (n, m) = (tokens.within(1..=100_000), tokens.within(1..=200_000));
		let edges = tokens.edges((n, m, 1), |tokens| tokens.within(1..=1_000_000_000));
		Trip { n, edges, s: 0, t: n - 1, k: 1 }
	})
}

pub fn assert_in_bounds(input: &str) {
	read(input).assert_k_walks_exist();
}

pub fn assert_right(input: &str, expected: &str) {
	let mut routes = endings(&read(input), &[0], 0);
	routes.sort_unstable();
	let (least_price, fewest) = routes[0];
	routes.retain(|&(price, _)| price == least_price);
	let (_, most) = routes[routes.len() - 1];
	assert_eq!(numbers(expected), [least_price, routes.len() as u64, fewest, most].map(Some));
}
