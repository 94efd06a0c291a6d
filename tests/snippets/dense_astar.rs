use crate::common::random::Rng;
use crate::common::textbook::{adjacency, bellman_ford};
use crate::exploring::{check_exploring, VERTICES};
use crate::support::*;
use astar_kit::dense_astar::{neighbours, DenseSearch, Frontier, FOUR, KNIGHT};

#[test]
fn is_a_correct_astar() {
	check_astar(|edges, h, s, t| {
		let (lists, mut search, mut expanded) =
			(adjacency(h.len(), edges), DenseSearch::new(h.len()), 0);
		search.run(
			[s],
			|v, _, out| {
				expanded += 1;
				for &(to, cost) in &lists[v] {
					out.push(to, cost);
				}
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
			|v, g, out| {
				for (to, cost) in it.moves(v, g) {
					out.push(to, cost);
				}
			},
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
	let around_the_ring = [1, 63, 64, 65, 1023, 1024, 1025, 2048];
	let kinds = [&[1][..], &[0, 1], &[1, 7], &[1, 5000], &around_the_ring, &around_31_bits];
	for costs in kinds.repeat(40) {
		let edges =
			Vec::from_iter(rng.edges(200, 600, 0).iter().map(|e| (e.0, e.1, rng.pick(costs))));
		let (lists, mut pops) = (adjacency(200, &edges), Vec::new());
		DenseSearch::new(200).run(
			[0],
			|v, g, out| {
				pops.push((g as u128, v));
				for &(to, cost) in &lists[v] {
					out.push(to, cost);
				}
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
		|_, _, out| {
			for cost in [9, 5, 0] {
				out.push(1, cost);
			}
		},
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

#[test]
fn a_value_out_of_range_is_named() {
	assert_panics("cell 9 is outside the 3x3 grid", || neighbours(9, (3, 3), &FOUR).count());
	assert_panics("cell 0 is outside the 3x0 grid", || neighbours(0, (3, 0), &FOUR).count());
	let cause = "state 7 is not below n = 5";
	let mut search = DenseSearch::new(5);
	assert_panics(cause, || search.run([7], |_, _, _| {}, |_| 0, |_| false));
	assert_panics(cause, || search.run([0, 1], |_, _, out| out.push(7, 1), |_| 0, |_| false));
	assert_panics(cause, || search.cost(7));
	assert_panics(cause, || search.path(7));
	// The run that panicked leaves nothing behind.
	assert_eq!(search.run([2], |_, _, _| {}, |_| 0, |v| v < 2), None);
}

#[test]
fn one_closure_of_moves_serves_two_heuristics() {
	let moves = |v: usize, _g: u64, out: &mut Frontier<_>| out.push((v + 1) % 5, 1);
	let zero: &dyn Fn(usize) -> u64 = &|_| 0;
	let exact: &dyn Fn(usize) -> u64 = &|v| 4 - v as u64;
	let mut search = DenseSearch::new(5);
	search.run([0], moves, zero, |v| v == 3);
	assert_eq!(search.cost(3), Some(3));
	search.run([0], moves, exact, |v| v == 4);
	assert_eq!(search.cost(4), Some(4));
}

#[test]
fn an_f_below_the_current_one_is_still_popped_in_order() {
	// Only the start has a high h. Popping the newest state first would expand states many times.
	let rng = &mut Rng(43);
	let edges = Vec::from_iter(two_way_grid(40).iter().map(|e| (e.0, e.1, 1 + rng.up_to(8))));
	let lists = adjacency(1600, &edges);
	let distance = bellman_ford(1600, &edges, &[1599])[0].unwrap() as u64;
	let mut expanded = 0;
	let moves = |v: usize, _g: u64, out: &mut Frontier<_>| {
		expanded += 1;
		for &(to, cost) in &lists[v] {
			out.push(to, cost);
		}
	};
	let mut search = DenseSearch::new(1600);
	search.run([0], moves, |v| if v == 0 { distance } else { 0 }, |v| v == 1599);
	assert_eq!(search.cost(1599), Some(distance));
	assert!(expanded < 1600, "{expanded}");
}
