use crate::common::random::Rng;
use crate::common::textbook::{adjacency, bellman_ford};
use crate::common::Edge;
use astar_kit::plain_bfs::{bfs, distances};

#[test]
fn finds_every_distance_and_the_first_shortest_path() {
	let rng = &mut Rng(70);
	for _ in 0..3000 {
		let n = 1 + rng.below(12);
		let edges: Vec<Edge> = rng.edges(n, 2 * n, 0).iter().map(|&(u, v, _)| (u, v, 1)).collect();
		let lists = adjacency(n, &edges);
		let starts: Vec<usize> = (0..rng.below(4)).map(|_| rng.below(n)).collect();
		let goals = [rng.below(n), rng.below(n)];
		// The label of a move is its position in the list.
		let moves = |&v: &usize, out: &mut Vec<(usize, usize)>| {
			out.extend(lists[v].iter().enumerate().map(|(label, edge)| (edge.0, label)));
		};

		let reversed: Vec<Edge> = edges.iter().map(|&(u, v, cost)| (v, u, cost)).collect();
		let found = distances(starts.clone(), moves);
		for (v, exact) in bellman_ford(n, &reversed, &starts).into_iter().enumerate() {
			assert_eq!(found.get(&v).map(|&distance| distance as u128), exact);
		}

		// The first shortest path always takes the first move that comes closer to a goal.
		let to_goal = bellman_ford(n, &edges, &goals);
		let start = starts.iter().filter(|&&s| to_goal[s].is_some()).min_by_key(|&&s| to_goal[s]);
		let expected = start.map(|&start| {
			let mut labels = Vec::new();
			let mut states = vec![start];
			for left in (0..to_goal[start].unwrap()).rev() {
				let list = &lists[states[states.len() - 1]];
				let label = list.iter().position(|edge| to_goal[edge.0] == Some(left)).unwrap();
				labels.push(label);
				states.push(list[label].0);
			}
			(to_goal[start].unwrap() as u64, labels, states)
		});
		let path = bfs(starts, moves, |v| goals.contains(v));
		assert_eq!(path.map(|path| (path.cost, path.moves, path.states)), expected, "{edges:?}");
	}
}
