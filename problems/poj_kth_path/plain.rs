//! State: a walk from S, known by its last vertex and its length.
//! Heuristic: the exact distance to T, so the i-th pop of the goal is the i-th shortest walk.
use astar_kit::plain_input::read;
use astar_kit::plain_kth::{k_shortest_walks, Edge};

fn main() {
	let (n, m): (usize, usize) = (read(), read());
	let edges: Vec<Edge> =
		(0..m).map(|_| (read::<usize>() - 1, read::<usize>() - 1, read())).collect();
	let (s, t, mut k): (usize, usize, usize) = (read(), read(), read());
	if s == t {
		k += 1; // The empty walk comes first, and it does not count.
	}
	match k_shortest_walks(n, &edges, s - 1, t - 1, k).get(k - 1) {
		Some(length) => println!("{}", length),
		None => println!("-1"),
	}
}
