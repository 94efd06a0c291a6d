//! A* that pushes only a walk's best edge, and the next best when that one is popped.
//! Each edge costs at least 1, so all the walks together take at most 10^7 steps.
use astar_kit::plain_input::read;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const FAR: i64 = 2_000_000_000_000_000;

fn read_energy() -> i64 {
	(read::<f64>() * 1e8).round() as i64
}

fn main() {
	let (n, m, mut budget): (usize, usize, i64) = (read(), read(), read_energy());
	let mut edges: Vec<(usize, usize, i64)> =
		(0..m).map(|_| (read(), read(), read_energy())).collect();
	edges.retain(|edge| edge.0 != n);
	let (mut h, mut into) = (vec![FAR; n + 1], vec![Vec::new(); n + 1]);
	for &(from, to, e) in &edges {
		into[to].push((from, e));
	}
	let mut near = BinaryHeap::from([Reverse((0, n))]);
	while let Some(Reverse((d, v))) = near.pop() {
		if d < h[v] {
			h[v] = d;
			near.extend(into[v].iter().map(|&(from, e)| Reverse((d + e, from))));
		}
	}
	// (what the edge adds to f, where it leads), the best first. Vertex 0 leads to the start.
	let mut out = vec![Vec::new(); n + 1];
	for &(from, to, e) in edges.iter().chain(&[(0, 1, FAR)]).filter(|edge| h[edge.1] < FAR) {
		out[from].push((e + h[to] - h[from], to));
	}
	for list in &mut out {
		list.sort_unstable();
	}

	let mut open: BinaryHeap<_> = out[0].iter().map(|first| (Reverse(first.0), 0, 0)).collect();
	let mut count = 0;
	while let Some((Reverse(f), mut v, mut i)) = open.pop() {
		if f > budget {
			break;
		}
		budget -= f;
		count += 1;
		while let Some(&(extra, to)) = out[v].get(i) {
			open.extend(out[v].get(i + 1).map(|next| (Reverse(f - extra + next.0), v, i + 1)));
			v = to;
			i = 0;
		}
	}
	println!("{}", count);
}
