//! Random questions with several starts, several goals and a cost limit, and their exact answers.
use crate::common::random::Rng;
use crate::common::textbook::{adjacency, bellman_ford, cost_along};
use crate::common::Edge;
use crate::support::{admissible, unless_too_large, MAX};

pub const VERTICES: usize = 70;

/// Up to three vertices, which may repeat.
pub fn some_vertices(rng: &mut Rng, n: usize) -> Vec<usize> {
	(0..rng.below(4)).map(|_| rng.below(n)).collect()
}

/// The least cost from any start to each vertex.
pub fn costs_from(n: usize, edges: &[Edge], starts: &[usize]) -> Vec<Option<u128>> {
	let reversed: Vec<Edge> = edges.iter().map(|&(from, to, cost)| (to, from, cost)).collect();
	bellman_ford(n, &reversed, starts)
}

/// `cost` must give each exact cost, and panic for one that does not fit.
#[track_caller]
pub fn check_costs(exact: &[Option<u128>], cost: impl Fn(usize) -> Option<u64>) {
	for (v, &exact) in exact.iter().enumerate() {
		if let Some(found) = unless_too_large(exact, || cost(v)) {
			assert_eq!(found.map(u128::from), exact);
		}
	}
}

#[derive(Debug)]
pub struct Question {
	edges: Vec<Edge>,
	lists: Vec<Vec<(usize, u64)>>,
	/// No move is made that would take g past this.
	limit: u64,
	pub starts: Vec<usize>,
	pub goals: Vec<usize>,
	pub h: Vec<u64>,
}

impl Question {
	pub fn random(rng: &mut Rng) -> Question {
		let n = 1 + rng.below(VERTICES);
		let max_cost = rng.pick(&[0, 1, 2, 9, 2000, 1 << 31, 1 << 50]);
		let edges = rng.edges(n, 3 * n, max_cost);
		let starts = some_vertices(rng, n);
		let goals = some_vertices(rng, n);
		let is_blind = goals.is_empty() || rng.below(3) == 0;
		let h =
			if is_blind { vec![0; n] } else { admissible(rng, &bellman_ford(n, &edges, &goals)) };
		let limit = rng.pick(&[MAX, MAX, 2 * max_cost]);
		Question { lists: adjacency(n, &edges), edges, limit, starts, goals, h }
	}

	pub fn moves(&self, v: usize, g: u64) -> impl Iterator<Item = (usize, u64)> + '_ {
		self.lists[v].iter().copied().filter(move |edge| g + edge.1 <= self.limit)
	}

	/// The least cost of each vertex, if no vertex whose `h` is `MAX` is entered.
	pub fn exact_costs(&self, h: &[u64]) -> Vec<Option<u64>> {
		let edges: Vec<Edge> = self.edges.iter().copied().filter(|edge| h[edge.1] != MAX).collect();
		let starts: Vec<usize> = self.starts.iter().copied().filter(|&s| h[s] != MAX).collect();
		let costs = costs_from(h.len(), &edges, &starts).into_iter();
		costs.map(|cost| cost.map(|g| g as u64).filter(|&g| g <= self.limit)).collect()
	}

	pub fn nearest_goal_cost(&self) -> Option<u64> {
		let exact = self.exact_costs(&self.h);
		self.goals.iter().filter_map(|&goal| exact[goal]).min()
	}

	#[track_caller]
	pub fn check_path(&self, path: &[usize], cost: u64) {
		assert!(self.starts.contains(&path[0]), "{self:?}");
		assert_eq!(cost_along(&self.edges, path), u128::from(cost), "{self:?}");
	}
}
