//! Dijkstra that keeps the two least different lengths to each place.
use astar_kit::plain_input::read;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const FAR: i32 = 1_000_000_000;

fn main() {
	let (n, r): (usize, usize) = (read(), read());
	let mut roads = vec![Vec::new(); n + 1];
	for _ in 0..r {
		let (a, b, d): (usize, usize, i32) = (read(), read(), read());
		roads[a].push((b, d));
		roads[b].push((a, d));
	}
	let (mut best, mut second) = (vec![FAR; n + 1], vec![FAR; n + 1]);
	best[1] = 0;
	let mut open = BinaryHeap::from([Reverse((0, 1))]);
	while let Some(Reverse((g, v))) = open.pop() {
		if g > second[v] {
			continue;
		}
		for &(to, d) in &roads[v] {
			if g + d < best[to] {
				second[to] = best[to];
				best[to] = g + d;
			} else if g + d > best[to] && g + d < second[to] {
				second[to] = g + d;
			} else {
				continue;
			}
			open.push(Reverse((g + d, to)));
		}
	}
	println!("{}", if second[n] == FAR { -1 } else { second[n] });
}
