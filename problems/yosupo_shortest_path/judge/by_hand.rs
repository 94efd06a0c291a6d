//! Dijkstra with parent links.
use astar_kit::plain_input::read;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn main() {
	let (n, m, s, t): (usize, usize, usize, usize) = (read(), read(), read(), read());
	let mut out = vec![Vec::new(); n];
	for _ in 0..m {
		let (a, b, c): (usize, usize, u64) = (read(), read(), read());
		out[a].push((b, c));
	}
	let (mut best, mut parent) = (vec![u64::MAX; n], vec![s; n]);
	best[s] = 0;
	let mut open = BinaryHeap::from([Reverse((0, s))]);
	while let Some(Reverse((g, v))) = open.pop() {
		if g > best[v] {
			continue;
		}
		for &(to, c) in &out[v] {
			if best[v] + c < best[to] {
				best[to] = best[v] + c;
				parent[to] = v;
				open.push(Reverse((best[to], to)));
			}
		}
	}
	if best[t] == u64::MAX {
		return println!("-1");
	}
	let (mut v, mut steps) = (t, Vec::new());
	while v != s {
		steps.push(format!("{} {}", parent[v], v));
		v = parent[v];
	}
	steps.reverse();
	println!("{} {}\n{}", best[t], steps.len(), steps.join("\n"));
}
