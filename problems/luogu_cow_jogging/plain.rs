//! State: a walk from N, known by its last vertex and its length.
//! Heuristic: the exact distance to 1, so the i-th pop of the goal is the i-th shortest walk.
use astar_kit::plain_input::read;
use astar_kit::plain_kth::{k_shortest_walks, Edge};

fn main() {
	let (n, m, k): (usize, usize, usize) = (read(), read(), read());
	let trails: Vec<Edge> =
		(0..m).map(|_| (read::<usize>() - 1, read::<usize>() - 1, read())).collect();
	let lengths = k_shortest_walks(n, &trails, n - 1, 0, k);
	for i in 0..k {
		match lengths.get(i) {
			Some(length) => println!("{}", length),
			None => println!("-1"),
		}
	}
}
