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

	let moves = |&v: &usize, out: &mut Vec<(usize, u64)>| out.extend(&outgoing[v]);
	let h = |_v: &usize| 0;
	let is_goal = |&v: &usize| v == t;
	match astar([s], moves, h, is_goal) {
		Some(path) => {
			// Print once, because half a million calls of `println!` take longer than the search.
			let lines: Vec<String> =
				path.states.windows(2).map(|edge| format!("{} {}", edge[0], edge[1])).collect();
			println!("{} {}\n{}", path.cost, lines.len(), lines.join("\n"));
		}
		None => println!("-1"),
	}
}
