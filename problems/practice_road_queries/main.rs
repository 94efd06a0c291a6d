//! Practice road queries: thousands of shortest trips on one street map, with no coordinates.
//!
//! Task: roads are one-way. Find the least cost of each trip.
//! Input: `n m q`; m lines `u v cost`; q lines `s t`. 0-based; n up to 10^5, m up to 3·10^5, q up
//! to 2000, cost from 0 to 10^9. There may be loops and parallel roads.
//! Output: a line a trip: the least cost, or `-1`.
//!
//! State: a vertex.
//! Heuristic: landmarks. If v is 9 from a landmark and the goal is 2 from it, v is at least 7 from
//! the goal, or the way through the goal would be shorter than 9.
use astar_kit::graph_astar::Graph;
use astar_kit::landmarks::Landmarks;
use astar_kit::scanner::{Printer, Scanner};

fn main() {
	let mut input = Scanner::stdin();
	let n = input.int("the number of vertices", 1..=2_000_000);
	let m = input.int("the number of roads", 0..=10_000_000);
	let q = input.int("the number of trips", 0..=1_000_000);
	let roads = input.edges(m, 0..=n - 1, 0..=10_000_000_000);
	let mut vertex = || input.int("a vertex", 0..=n - 1);
	let trips: Vec<(usize, usize)> = (0..q).map(|_| (vertex(), vertex())).collect();
	input.finish();

	let (mut graph, marks) = (Graph::new(n, &roads), Landmarks::new(n, &roads, 8));
	let mut out = Printer::stdout();
	for (s, t) in trips {
		out.line(graph.distance(s, t, marks.h_to(t)).map_or(-1, |cost| cost as i64));
	}
}
