//! State: a walk from city 1, known by its last vertex and its length.
//! Heuristic: the exact distance to city n, so the i-th pop of the goal is the i-th shortest walk.
use astar_kit::plain_input::read;
use astar_kit::plain_kth::{k_shortest_walks, Edge};

fn main() {
	let (n, m, k): (usize, usize, usize) = (read(), read(), read());
	let flights: Vec<Edge> =
		(0..m).map(|_| (read::<usize>() - 1, read::<usize>() - 1, read())).collect();
	let prices = k_shortest_walks(n, &flights, 0, n - 1, k);
	let words: Vec<String> = prices.iter().map(u64::to_string).collect();
	println!("{}", words.join(" "));
}
