//! Dijkstra that carries the count, and the fewest and most flights, along tied edges.
use astar_kit::plain_input::read;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MODULUS: u64 = 1_000_000_007;

fn main() {
	let (n, m): (usize, usize) = (read(), read());
	let mut out = vec![Vec::new(); n + 1];
	for _ in 0..m {
		let (a, b, c): (usize, usize, u64) = (read(), read(), read());
		out[a].push((b, c));
	}
	let (mut price, mut count) = (vec![u64::MAX; n + 1], vec![0; n + 1]);
	let (mut fewest, mut most) = (vec![0; n + 1], vec![0; n + 1]);
	price[1] = 0;
	count[1] = 1;
	let mut open = BinaryHeap::from([Reverse((0, 1))]);
	while let Some(Reverse((g, v))) = open.pop() {
		if g > price[v] {
			continue;
		}
		for &(to, c) in &out[v] {
			if g + c < price[to] {
				price[to] = g + c;
				count[to] = count[v];
				fewest[to] = fewest[v] + 1;
				most[to] = most[v] + 1;
				open.push(Reverse((g + c, to)));
			} else if g + c == price[to] {
				count[to] = (count[to] + count[v]) % MODULUS;
				fewest[to] = usize::min(fewest[to], fewest[v] + 1);
				most[to] = usize::max(most[to], most[v] + 1);
			}
		}
	}
	println!("{} {} {} {}", price[n], count[n], fewest[n], most[n]);
}
