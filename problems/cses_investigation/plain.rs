//! State: a city. This is Dijkstra's algorithm, and each city also keeps a summary of its cheapest
//! routes. Prices are positive, so that summary is complete when the city is popped.
//! Heuristic: 0.
use astar_kit::plain_input::read;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MODULUS: u64 = 1_000_000_007;

/// A summary of the cheapest routes to one city.
#[derive(Clone, Copy)]
struct Routes {
	price: u64,
	count: u64,
	fewest_flights: u32,
	most_flights: u32,
}

fn main() {
	let (n, m): (usize, usize) = (read(), read());
	let mut flights: Vec<Vec<(usize, u64)>> = vec![Vec::new(); n + 1];
	for _ in 0..m {
		let (from, to, price): (usize, usize, u64) = (read(), read(), read());
		flights[from].push((to, price));
	}

	let unreached = Routes { price: u64::MAX, count: 0, fewest_flights: 0, most_flights: 0 };
	let mut best = vec![unreached; n + 1];
	best[1] = Routes { price: 0, count: 1, fewest_flights: 0, most_flights: 0 };
	let mut open = BinaryHeap::new();
	open.push((Reverse(0), 1));
	while let Some((Reverse(g), city)) = open.pop() {
		let here = best[city];
		if g > here.price {
			continue;
		}
		for &(next, price) in &flights[city] {
			let new = Routes {
				price: g + price,
				count: here.count,
				fewest_flights: here.fewest_flights + 1,
				most_flights: here.most_flights + 1,
			};
			let known = &mut best[next];
			if new.price < known.price {
				*known = new;
				open.push((Reverse(new.price), next));
			} else if new.price == known.price {
				known.count = (known.count + new.count) % MODULUS;
				known.fewest_flights = known.fewest_flights.min(new.fewest_flights);
				known.most_flights = known.most_flights.max(new.most_flights);
			}
		}
	}
	let Routes { price, count, fewest_flights, most_flights } = best[n];
	println!("{} {} {} {}", price, count, fewest_flights, most_flights);
}
