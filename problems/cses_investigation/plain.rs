//! State: a city.
//! Heuristic: 0, so the cities are expanded in order of their least price. Prices are positive, so
//! in that order every cheapest route leads forward, and one pass counts them all.
use astar_kit::plain_astar::astar;
use astar_kit::plain_input::read;

fn main() {
	let (n, m): (usize, usize) = (read(), read());
	let mut flights: Vec<Vec<(usize, u64)>> = vec![Vec::new(); n + 1];
	for _ in 0..m {
		let (from, to, price): (usize, usize, u64) = (read(), read(), read());
		flights[from].push((to, price));
	}
	let mut order = Vec::new();
	let expand = |&city: &usize, out: &mut Vec<(usize, u64)>| {
		order.push(city);
		out.extend(&flights[city]);
	};
	astar([1], expand, |_| 0, |&city| city == n);

	// For each city: (least price, routes, fewest flights, most flights).
	let mut best = vec![(u64::MAX, 0, 0, 0); n + 1];
	best[1] = (0, 1, 0, 0);
	for city in order {
		let (g, routes, fewest, most) = best[city];
		for &(to, price) in &flights[city] {
			let old = best[to];
			if g + price < old.0 {
				best[to] = (g + price, routes, fewest + 1, most + 1);
			} else if g + price == old.0 {
				let routes = (old.1 + routes) % 1_000_000_007;
				best[to] = (old.0, routes, old.2.min(fewest + 1), old.3.max(most + 1));
			}
		}
	}
	let (price, routes, fewest, most) = best[n];
	println!("{} {} {} {}", price, routes, fewest, most);
}
