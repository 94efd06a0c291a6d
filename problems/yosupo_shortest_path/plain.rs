//! State: a vertex.
//! Heuristic: 0, since nothing is known about the graph. That makes A* Dijkstra's algorithm.
use astar_kit::plain_astar::astar;
use astar_kit::plain_input::read;

fn main() {
	let (n, m, s, t): (usize, usize, usize, usize) = (read(), read(), read(), read());
	let mut outgoing: Vec<Vec<(usize, u64)>> = vec![Vec::new(); n];
	for _ in 0..m {
		let (from, to, cost): (usize, usize, u64) = (read(), read(), read());
		outgoing[from].push((to, cost));
	}

	match astar([s], |&v, out| out.extend(&outgoing[v]), |_| 0, |&v| v == t) {
		Some(path) => {
			// One write: half a million calls of `println!` would take longer than the search.
			let lines: Vec<String> =
				path.states.windows(2).map(|e| format!("{} {}", e[0], e[1])).collect();
			println!("{} {}\n{}", path.cost, lines.len(), lines.join("\n"));
		}
		None => println!("-1"),
	}
}
