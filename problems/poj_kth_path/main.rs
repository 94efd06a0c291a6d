//! POJ 2449 Remmarguts' Date: find the length of the K-th shortest walk.
//!
//! Task: a walk in a directed graph may repeat vertices and edges. Walks of equal length count
//! separately. If S = T, the empty walk does not count.
//! Input: the first line has `N M` (up to 1000 and 100,000). Each of the next M lines has an edge
//! `a b w`, with a length w from 1 to 100. The last line has `S T K`, where K is up to 1000.
//! Vertices are numbered from 1.
//! Output: print the length of the K-th shortest walk from S to T, or `-1` if there is none.
//! Time limit: 4 s.
//! Memory limit: 64 MB.
//! Note: the practice judge leaves out long walks through vertices with many edges. These inputs
//! are within the bounds, but the textbook A* needs gigabytes for them. Use `kth_path` to solve them.
//!
//! State: a walk from S, known by its last vertex and its length.
//! Heuristic: the exact distance to T. Dijkstra's algorithm on the reversed graph finds it. The K-th
//! pop of T is then the K-th shortest walk.
use astar_kit::kth_path::k_shortest_walks;
use astar_kit::scanner::Scanner;

fn main() {
	let mut input = Scanner::stdin();
	let n = input.int("the number of vertices", 1..=100_000);
	let m = input.int("the number of edges", 0..=5_000_000);
	let edges = input.edges(m, 1..=n, 0..=1_000_000_000);
	let s = input.int("the start", 1..=n) - 1;
	let t = input.int("the goal", 1..=n) - 1;
	let mut k = input.int("K", 1..=20_000);
	input.finish();

	if s == t {
		k += 1; // The empty walk comes first, and it does not count.
	}
	let lengths = k_shortest_walks(n, &edges, s, t, k);
	match lengths.get(k - 1) {
		Some(length) => println!("{}", length),
		None => println!("-1"),
	}
}
