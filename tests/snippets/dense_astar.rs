use crate::common::random::Rng;
use crate::common::textbook::{adjacency, bellman_ford};
use crate::exploring::{check_exploring, VERTICES};
use crate::support::*;
use astar_kit::dense_astar::{neighbours, DenseSearch, FOUR, KNIGHT};

#[test]
fn is_a_correct_astar() {
	check_astar(|edges, h, s, t| {
		let (lists, mut search, mut expanded) =
			(adjacency(h.len(), edges), DenseSearch::new(h.len()), 0);
		search.run(
			[s],
			|v, _, out| {
				expanded += 1;
				lists[v].iter().for_each(|&(to, cost)| out.push(to, cost));
			},
			|v| h[v],
			|v| v == t,
		)?;
		Some((search.cost(t)?, search.path(t)?, expanded))
	});
	assert_panics("too many states", || DenseSearch::new((1 << 31) - 2));
}

#[test]
fn one_search_answers_run_after_run() {
	let mut search = DenseSearch::new(VERTICES);
	check_exploring(|it| {
		let stop = search.run(
			it.starts.iter().copied(),
			|v, g, out| it.moves(v, g).for_each(|(to, cost)| out.push(to, cost)),
			|v| it.h[v],
			|v| it.goals.contains(&v),
		);
		assert!((it.h.len()..VERTICES).all(|v| search.cost(v).is_none()));
		(stop, (0..it.h.len()).map(|v| search.cost(v).zip(search.path(v))).collect())
	});
}

#[test]
fn pops_come_in_order_of_cost_and_each_state_once() {
	let rng = &mut Rng(42);
	let around_31_bits = [(1 << 31) - 3, (1 << 31) - 2, (1 << 31) - 1, 1 << 31, 1 << 32, 1, 0];
	for costs in [&[1][..], &[0, 1], &[1, 7], &[2, 3, 1000], &around_31_bits].repeat(40) {
		let edges =
			Vec::from_iter(rng.edges(200, 600, 0).iter().map(|e| (e.0, e.1, rng.pick(costs))));
		let (lists, mut pops) = (adjacency(200, &edges), Vec::new());
		DenseSearch::new(200).run(
			[0],
			|v, g, out| {
				pops.push((g as u128, v));
				lists[v].iter().for_each(|&(to, cost)| out.push(to, cost));
			},
			|_| 0,
			|_| false,
		);
		let back = Vec::from_iter(edges.iter().map(|&(u, v, cost)| (v, u, cost)));
		let exact = bellman_ford(200, &back, &[0]);
		assert!(
			pops.is_sorted_by_key(|pop| pop.0) && pops.iter().all(|&(g, v)| exact[v] == Some(g))
		);
		assert_eq!(pops.len(), exact.iter().flatten().count());
	}
}

#[test]
fn a_dead_state_is_asked_once_and_has_no_cost() {
	let (mut search, mut asked) = (DenseSearch::new(2), 0);
	let h = |v: usize| {
		asked += v;
		[0, MAX][v]
	};
	search.run(
		[0],
		|_, _, out| [9, 5, 0].into_iter().for_each(|cost| out.push(1, cost)),
		h,
		|_| false,
	);
	assert_eq!((asked, search.cost(1), search.path(1)), (1, None, None));
}

#[test]
fn a_run_costs_only_what_it_touches() {
	// Clearing every state each time would take 10^13 steps.
	let mut search = DenseSearch::new(100_000_000);
	for start in 0..100_000 {
		search.run([start], |v, _, out| out.push(v + 1, 1), |_| 0, |v| v == start + 2);
		assert_eq!(search.cost(start + 2), Some(2));
	}
}

#[test]
fn neighbours_stay_on_the_grid() {
	for (rows, cols) in [(1, 1), (1, 5), (5, 1), (4, 7)] {
		for cell in 0..rows * cols {
			for (steps, square) in [(&FOUR[..], 1), (&KNIGHT[..], 5)] {
				let gaps = |to: &usize| {
					[(to / cols).abs_diff(cell / cols), (to % cols).abs_diff(cell % cols)]
				};
				let expected = (0..rows * cols)
					.filter(|to| gaps(to).iter().map(|it| it * it).sum::<usize>() == square);
				let mut found = Vec::from_iter(neighbours(cell, (rows, cols), steps));
				found.sort_unstable();
				assert_eq!(found, Vec::from_iter(expected));
			}
		}
	}
}
