//! Random questions for a BFS, with the distances and the first shortest path as their answers.
use crate::any_start::{costs_from, some_vertices};
use crate::common::random::Rng;
use crate::common::textbook::{adjacency, bellman_ford};
use crate::common::Edge;

#[derive(Debug)]
pub struct UnitQuestion {
	pub edges: Vec<Edge>,
	pub lists: Vec<Vec<(usize, u64)>>,
	pub starts: Vec<usize>,
	pub goals: [usize; 2],
}

impl UnitQuestion {
	/// Most graphs are tiny. A few are large enough that a table must grow.
	pub fn random(rng: &mut Rng) -> UnitQuestion {
		let most_vertices = if rng.below(10) == 0 { 200 } else { 12 };
		let n = 1 + rng.below(most_vertices);
		let edges: Vec<Edge> = rng.edges(n, 2 * n, 0).iter().map(|&(u, v, _)| (u, v, 1)).collect();
		let starts = some_vertices(rng, n);
		let goals = [rng.below(n), rng.below(n)];
		UnitQuestion { lists: adjacency(n, &edges), edges, starts, goals }
	}

	/// The label of a move is its position in the list.
	pub fn moves(&self, v: usize, out: &mut Vec<(usize, usize)>) {
		out.extend(self.lists[v].iter().enumerate().map(|(label, edge)| (edge.0, label)));
	}

	#[track_caller]
	pub fn check_distances(&self, distance: impl Fn(usize) -> Option<u64>) {
		for (v, exact) in
			costs_from(self.lists.len(), &self.edges, &self.starts).into_iter().enumerate()
		{
			assert_eq!(distance(v).map(u128::from), exact, "{v} in {self:?}");
		}
	}

	/// Returns the cost, the labels and the states of the first shortest path. That path always takes
	/// the first move that comes closer to a goal.
	pub fn first_path(&self) -> Option<(u64, Vec<usize>, Vec<usize>)> {
		let to_goal = bellman_ford(self.lists.len(), &self.edges, &self.goals);
		let useful_starts = self.starts.iter().filter(|&&s| to_goal[s].is_some());
		let start = *useful_starts.min_by_key(|&&s| to_goal[s])?;
		let mut labels = Vec::new();
		let mut states = vec![start];
		for left in (0..to_goal[start]?).rev() {
			let list = &self.lists[states[states.len() - 1]];
			let label = list.iter().position(|edge| to_goal[edge.0] == Some(left)).unwrap();
			labels.push(label);
			states.push(list[label].0);
		}
		Some((labels.len() as u64, labels, states))
	}
}

/// The test of `plain_bfs` and of `bfs`. They must pass it with only the import changed.
macro_rules! hashed_bfs_test {
	() => {
		#[test]
		fn finds_every_distance_and_the_first_shortest_path() {
			let rng = &mut crate::common::random::Rng(70);
			for _ in 0..3000 {
				let it = crate::first_path::UnitQuestion::random(rng);
				let moves = |&v: &usize, out: &mut Vec<(usize, usize)>| it.moves(v, out);
				let found: Distances<usize> = distances(it.starts.clone(), moves);
				it.check_distances(|v| found.get(&v).copied());
				assert!(it.starts.iter().all(|start| found[start] == 0));

				let path: Option<Path<usize, usize>> =
					bfs(it.starts.clone(), moves, |v| it.goals.contains(v));
				let path = path.map(|path| (path.cost, path.moves, path.states));
				assert_eq!(path, it.first_path(), "{it:?}");
			}
		}
	};
}
pub(crate) use hashed_bfs_test;
