//! Dijkstra that expands each city k times.
use astar_kit::plain_input::read;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn main() {
	let (n, m, k): (usize, usize, usize) = (read(), read(), read());
	let mut out = vec![Vec::new(); n + 1];
	for _ in 0..m {
		let (a, b, c): (usize, usize, u64) = (read(), read(), read());
		out[a].push((b, c));
	}
	let (mut pops, mut prices) = (vec![0; n + 1], Vec::new());
	let mut open = BinaryHeap::from([Reverse((0, 1))]);
	while let Some(Reverse((g, v))) = open.pop() {
		if prices.len() == k {
			break;
		}
		pops[v] += 1;
		if pops[v] > k {
			continue;
		}
		if v == n {
			prices.push(g.to_string());
		}
		open.extend(out[v].iter().map(|&(to, c)| Reverse((g + c, to))));
	}
	println!("{}", prices.join(" "));
}
