//! State: a walk from vertex 1. Only the two smallest different lengths of a vertex can be part of
//! the answer, so this is Dijkstra's algorithm in which each vertex is expanded twice.
//! Heuristic: 0, so the walks are popped in order of length.
use astar_kit::plain_input::read;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn main() {
	let (n, r): (usize, usize) = (read(), read());
	let mut roads: Vec<Vec<(usize, u64)>> = vec![Vec::new(); n + 1];
	for _ in 0..r {
		let (a, b, length): (usize, usize, u64) = (read(), read(), read());
		roads[a].push((b, length));
		roads[b].push((a, length));
	}

	// lengths[v] holds the smallest different lengths of a walk to v, in ascending order.
	let mut lengths: Vec<Vec<u64>> = vec![Vec::new(); n + 1];
	let mut open = BinaryHeap::new();
	open.push((Reverse(0), 1));
	while let Some((Reverse(g), v)) = open.pop() {
		if lengths[v].len() == 2 || lengths[v].contains(&g) {
			continue;
		}
		lengths[v].push(g);
		for &(next, length) in &roads[v] {
			if lengths[next].len() < 2 {
				open.push((Reverse(g + length), next));
			}
		}
	}
	match lengths[n].get(1) {
		Some(second) => println!("{}", second),
		None => println!("-1"),
	}
}
