//! Best-first search over the starts of paths. Each gets its exact best ending, from a Dijkstra
//! that avoids the vertices already used.
use astar_kit::plain_input::read;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const FAR: u64 = 1 << 60;

fn distances_to(b: usize, length: &[Vec<u64>], used: &[usize]) -> Vec<u64> {
	let mut rest = vec![FAR; length.len()];
	let mut left: Vec<usize> = (1..length.len()).filter(|v| !used.contains(v)).collect();
	rest[b] = 0;
	while let Some(i) = (0..left.len()).min_by_key(|&i| rest[left[i]]) {
		let v = left.swap_remove(i);
		for &u in &left {
			rest[u] = rest[u].min(length[u][v] + rest[v]);
		}
	}
	rest
}

fn main() {
	let (n, m, mut k): (usize, usize, usize) = (read(), read(), read());
	let (a, b): (usize, usize) = (read(), read());
	let mut length = vec![vec![FAR; n + 1]; n + 1];
	for _ in 0..m {
		let (u, v): (usize, usize) = (read(), read());
		length[u][v] = read();
	}
	let mut open = BinaryHeap::from([Reverse((0, vec![a], 0))]);
	while let Some(Reverse((_, path, g))) = open.pop() {
		let v = path[path.len() - 1];
		if v == b {
			k -= 1;
			if k == 0 {
				let names: Vec<String> = path.iter().map(usize::to_string).collect();
				return println!("{}", names.join("-"));
			}
			continue;
		}
		let rest = distances_to(b, &length, &path);
		for to in (1..=n).filter(|&to| length[v][to] + rest[to] < FAR && !path.contains(&to)) {
			let (g, longer) = (g + length[v][to], [&path[..], &[to]].concat());
			open.push(Reverse((g + rest[to], longer, g)));
		}
	}
	println!("No");
}
