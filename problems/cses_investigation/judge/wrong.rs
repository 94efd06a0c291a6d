//! - `keeps_a_beaten_count` gets WA on `beaten_ties`.
//! - `expands_stale_entries` gets WA on `stale_entry`.
//! - `adds_1_for_a_tie` gets WA on `tiny`.
//! - `keeps_a_beaten_most` gets WA on `tiny`.
//! - `reduces_only_at_the_end` gets WA on `huge_count`.
//! - `skips_a_count_of_0` gets WA on `count_of_zero`.
//! - `overwrites_a_count_of_0` gets WA on `tie_after_zero`.
//! - `closes_when_pushed` gets WA on `nested_detours`.
//! - `spfa` gets TLE on `hub`.
//! - `queued_flag` gets TLE on `nested_detours`.
//! - `large_label_last` gets TLE on `hub_and_decoy`.
//! - `large_label_last+small_label_first` gets TLE on `nested_detours`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read;
use mistakes::best_first::{best_first, Moves, FAR};
use mistakes::makes;
use mistakes::walks::Graph;

const MODULUS: u64 = 1_000_000_007;

/// The cheapest routes to one city.
#[derive(Clone, Copy)]
struct Routes {
	price: u64,
	count: u64,
	fewest: usize,
	most: usize,
}

fn merged(old: Routes, mut new: Routes) -> Routes {
	if new.price < old.price || (old.count == 0 && makes("overwrites_a_count_of_0")) {
		if makes("keeps_a_beaten_count") {
			new.count += old.count;
		}
		if makes("keeps_a_beaten_most") {
			new.most = new.most.max(old.most);
		}
		return new;
	}
	if new.price > old.price {
		return old;
	}
	let mut count = old.count.wrapping_add(if makes("adds_1_for_a_tie") { 1 } else { new.count });
	if !makes("reduces_only_at_the_end") {
		count %= MODULUS;
	}
	Routes { count, fewest: old.fewest.min(new.fewest), most: old.most.max(new.most), ..old }
}

fn cities_by_price(flights: &[Moves]) -> Vec<usize> {
	let mut pops = vec![0; flights.len()];
	let moves = |city: usize, _, out: &mut Moves| {
		pops[city] += 1;
		out.extend_from_slice(&flights[city]);
	};
	let prices = best_first(flights.len(), &[1], moves, |_| 0, |_| false).cost;
	let mut cities = Vec::new();
	for city in (0..flights.len()).filter(|&city| prices[city] != FAR) {
		cities.extend(vec![city; if makes("expands_stale_entries") { pops[city] } else { 1 }]);
	}
	cities.sort_by_key(|&city| prices[city]);
	cities
}

fn main() {
	let n = read();
	let flights = Graph::read(n, read(), read).outgoing;
	let mut routes = vec![Routes { price: FAR, count: 0, fewest: 0, most: 0 }; n + 1];
	routes[1] = Routes { price: 0, count: 1, fewest: 0, most: 0 };
	for city in cities_by_price(&flights) {
		let Routes { price, count, fewest, most } = routes[city];
		if count == 0 && makes("skips_a_count_of_0") {
			continue;
		}
		for &(to, cost) in &flights[city] {
			let new = Routes { price: price + cost, count, fewest: fewest + 1, most: most + 1 };
			routes[to] = merged(routes[to], new);
		}
	}
	let Routes { price, count, fewest, most } = routes[n];
	println!("{price} {} {fewest} {most}", count % MODULUS);
}
