//! What any search that keeps its costs must do: `astar::explore` and `DenseSearch`.
use crate::common::random::Rng;
use crate::common::textbook::{adjacency, bellman_ford, cost_along};
use crate::common::Edge;
use crate::support::admissible;

/// One run. No move is made that would take g past `limit`.
pub struct Question<'a> {
	pub lists: &'a [Vec<(usize, u64)>],
	pub starts: &'a [usize],
	pub h: &'a [u64],
	pub goals: &'a [usize],
	pub limit: u64,
}

impl Question<'_> {
	pub fn moves(&self, v: usize, g: u64) -> impl Iterator<Item = (usize, u64)> + '_ {
		self.lists[v].iter().copied().filter(move |edge| g + edge.1 <= self.limit)
	}
}

/// Where it stopped, and each vertex's cost and path if it gives them.
pub type Answer = (Option<usize>, Vec<Option<(u64, Vec<usize>)>>);

pub const VERTICES: usize = 70;

pub fn check_exploring(mut search: impl FnMut(&Question) -> Answer) {
	let rng = &mut Rng(40);
	for _ in 0..3000 {
		let (n, max_cost) = (1 + rng.below(VERTICES), rng.pick(&[0, 1, 2, 9, 1 << 31, 1 << 50]));
		let edges = rng.edges(n, 3 * n, max_cost);
		let mut some = || Vec::from_iter((0..rng.below(4)).map(|_| rng.below(n)));
		let (starts, goals, lists) = (some(), some(), adjacency(n, &edges));
		let is_blind = goals.is_empty() || rng.below(3) == 0;
		let h =
			if is_blind { vec![0; n] } else { admissible(rng, &bellman_ford(n, &edges, &goals)) };
		let limit = rng.pick(&[u64::MAX, u64::MAX, 2 * max_cost]);
		let (stop, found) =
			search(&Question { lists: &lists, starts: &starts, h: &h, goals: &goals, limit });

		let alive = edges.iter().filter(|edge| h[edge.1] != u64::MAX);
		let back: Vec<Edge> = alive.map(|&(u, v, cost)| (v, u, cost)).collect();
		let starts = Vec::from_iter(starts.into_iter().filter(|&s| h[s] != u64::MAX));
		let exact = bellman_ford(n, &back, &starts).into_iter();
		let exact = Vec::from_iter(exact.map(|it| it.map(|g| g as u64).filter(|&g| g <= limit)));
		let nearest = goals.iter().filter_map(|&goal| exact[goal]).min();
		assert_eq!(stop.map(|v| (goals.contains(&v), exact[v])), nearest.map(|g| (true, Some(g))));
		let way = stop.map_or(&[][..], |v| &found[v].as_ref().unwrap().1);
		for (v, known) in found.iter().enumerate() {
			let Some((cost, path)) = known else {
				let must_know =
					stop.is_none() || way.contains(&v) || is_blind && exact[v] < nearest;
				assert!(exact[v].is_none() || !must_know, "{v} has no cost in {edges:?}");
				continue;
			};
			assert_eq!((Some(*cost), cost_along(&edges, path)), (exact[v], *cost as u128));
			assert!(starts.contains(&path[0]) && path.ends_with(&[v]));
		}
	}
}
