//! A* with the exact distance to T as h, and at most K pops of each vertex.
use astar_kit::plain_input::read;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const FAR: u32 = 1_000_000_000;

fn main() {
	let (n, m): (usize, usize) = (read(), read());
	let edges: Vec<(usize, usize, u32)> = (0..m).map(|_| (read(), read(), read())).collect();
	let (s, t, k): (usize, usize, usize) = (read(), read(), read());
	let k = k + (s == t) as usize;

	let (mut h, mut out) = (vec![FAR; n + 1], vec![Vec::new(); n + 1]);
	h[t] = 0;
	for _ in 0..n {
		let before = h.clone();
		for &(a, b, w) in &edges {
			h[a] = h[a].min(h[b] + w);
		}
		if h == before {
			break;
		}
	}
	for &(a, b, w) in edges.iter().filter(|edge| h[edge.1] < FAR) {
		out[a].push((b, w));
	}

	let mut pops = vec![0; n + 1];
	let mut open = BinaryHeap::from([Reverse((h[s], 0, s))]);
	while let Some(Reverse((_, g, v))) = open.pop() {
		pops[v] += 1;
		if pops[t] == k {
			return println!("{}", g);
		} else if pops[v] <= k {
			open.extend(out[v].iter().map(|&(to, w)| Reverse((g + w + h[to], g + w, to))));
		}
	}
	println!("-1");
}
