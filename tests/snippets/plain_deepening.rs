use crate::common::random::Rng;
use crate::common::textbook::{adjacency, bellman_ford, k_simple};
use crate::common::Edge;
use crate::support::{admissible, assert_refuses, MAX};
use astar_kit::plain_deepening::{deepen, Round};

/// A search from vertex 0 to the last vertex. The label of a move is the vertex that it enters.
struct Walker {
	lists: Vec<Vec<(usize, u64)>>,
	h: Vec<u64>,
	skips_by_budget: bool,
	visits_every_plan: bool,
	plans: Vec<Vec<usize>>,
}

impl Walker {
	fn new(n: usize, edges: &[Edge], h: Vec<u64>) -> Walker {
		let lists = adjacency(n, edges);
		Walker { lists, h, skips_by_budget: false, visits_every_plan: false, plans: Vec::new() }
	}

	fn search(&mut self, v: usize, round: &mut Round<usize>) -> bool {
		if v + 1 == self.h.len() {
			self.plans.push(round.moves().to_vec());
			return true;
		}
		let mut found = false;
		for (next, cost) in self.lists[v].clone() {
			let is_repeated = next == 0 || round.moves().contains(&next);
			if is_repeated || (self.skips_by_budget && cost > round.left()) {
				continue;
			}
			found |= round.try_move(next, cost, self.h[next], |round| self.search(next, round));
			if found && !self.visits_every_plan {
				break;
			}
		}
		found
	}

	fn solve(&mut self, limit: u64) -> Option<(u64, Vec<usize>)> {
		let plan = deepen(self.h[0], limit, |round| self.search(0, round))?;
		Some((plan.cost, plan.moves))
	}
}

#[test]
fn finds_the_first_cheapest_plan_or_all_of_them() {
	let rng = &mut Rng(71);
	for _ in 0..4000 {
		let n = 1 + rng.below(7);
		let highest_cost = rng.pick(&[1, 20]);
		let mut edges = rng.edges(n, 3 * n, highest_cost);
		for edge in &mut edges {
			edge.2 += 1;
		}
		// Sorted edges make the order of the moves the same as the order of the vertices.
		edges.sort();
		edges.dedup_by_key(|edge| (edge.0, edge.1));
		let mut walker =
			Walker::new(n, &edges, admissible(rng, &bellman_ford(n, &edges, &[n - 1])));
		walker.skips_by_budget = rng.below(2) == 0;
		walker.visits_every_plan = rng.below(2) == 0;
		let limit = rng.pick(&[0, 3, 6, if walker.skips_by_budget { 130 } else { MAX }]);

		let paths = k_simple(n, &edges, 0, n - 1, 1000);
		let cheapest = paths.iter().filter(|path| path.0 == paths[0].0 && path.0 <= limit as u128);
		let mut plans: Vec<Vec<usize>> = cheapest.map(|path| path.1[1..].to_vec()).collect();
		let expected = plans.first().map(|plan| (paths[0].0 as u64, plan.clone()));
		assert_eq!(walker.solve(limit), expected, "{edges:?} {limit}");
		if !walker.visits_every_plan {
			plans.truncate(1);
		}
		assert_eq!(walker.plans, plans);
	}
}

#[test]
fn the_bound_jumps_to_the_lowest_f_and_is_tested_before_the_move() {
	let mut made = Vec::new();
	let mut rounds = 0;
	let plan = deepen(0, MAX, |round| {
		rounds += 1;
		for cost in [1 << 50, 1 << 40] {
			round.try_move((), cost, 5, |_| {
				made.push(cost);
				false
			});
		}
		false
	});
	assert_eq!((plan, rounds, made), (None, 3, vec![1 << 40, 1 << 50, 1 << 40]));
}

#[test]
fn the_budget_is_exact() {
	let mut budgets = Vec::new();
	deepen(4, 6, |round| {
		round.try_move((), 3, 0, |round| {
			budgets.push(round.left());
			false
		})
	});
	assert_eq!(budgets, [1, 2, 3]);
}

#[test]
fn slips_are_loud() {
	let chain = [(0, 1, 1), (1, 2, 1)];
	assert_eq!(Walker::new(3, &chain, vec![0, MAX, 0]).solve(MAX), None);
	assert_eq!(Walker::new(1, &[], vec![MAX]).solve(MAX), None);
	assert_refuses("zero-cost move", || Walker::new(2, &[(0, 1, 0)], vec![0, 0]).solve(9));
	assert_refuses("h overestimates", || Walker::new(3, &chain, vec![0, 4, 0]).solve(9));
}

#[test]
fn a_sum_that_does_not_fit_is_over_any_smaller_limit() {
	for costs in [[MAX / 2, MAX / 2 + 1], [MAX / 2 + 1; 2]] {
		let edges = [(0, 1, costs[0]), (1, 2, costs[1])];
		for h in [0, costs[1]] {
			let mut walker = Walker::new(3, &edges, vec![0, h, 0]);
			assert_eq!(walker.solve(MAX - 1), None);
			assert_refuses("does not fit", || walker.solve(MAX));
		}
	}
}

#[test]
fn a_last_move_that_skips_try_move_is_loud() {
	fn count_down(x: u64, round: &mut Round<()>) -> bool {
		let next_move_wins = x == 1;
		next_move_wins || round.try_move((), 1, x - 1, |round| count_down(x - 1, round))
	}
	for start in [1, 4] {
		assert_refuses("a move skips try_move", || deepen(start, 9, |it| count_down(start, it)));
	}
}

#[test]
fn a_success_that_the_search_forgets_is_loud() {
	// This is `found =` in place of `found |=`, so only the last move counts.
	let search = |round: &mut Round<bool>| {
		let mut found = false;
		for wins in [true, false] {
			found = round.try_move(wins, 1, 0, |_| wins);
		}
		found
	};
	assert_refuses("the search returned false", || deepen(0, 9, search));
}
