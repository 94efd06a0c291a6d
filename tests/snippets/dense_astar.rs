use crate::any_start::{check_costs, costs_from, Question, VERTICES};
use crate::common::random::Rng;
use crate::common::textbook::{adjacency, bellman_ford};
use crate::support::*;
use astar_kit::dense_astar::{cell_after, neighbours, DenseSearch, Frontier, FOUR, KING, KNIGHT};

fn push_all(moves: &[(usize, u64)], out: &mut Frontier) {
	for &(to, cost) in moves {
		out.push(to, cost);
	}
}

#[test]
fn is_a_correct_astar() {
	check_astar(|edges, h, s, t| {
		let lists = adjacency(h.len(), edges);
		let mut expanded = 0;
		let moves = |v: usize, _g: u64, out: &mut Frontier| {
			expanded += 1;
			push_all(&lists[v], out);
		};
		let path = DenseSearch::new(h.len()).path([s], moves, |v| h[v], |v| v == t)?;
		Some((path.cost, path.states, expanded))
	});
	assert_refuses("Use `astar`", || DenseSearch::new(1 << 31));
}

#[test]
fn one_search_and_one_closure_answer_call_after_call() {
	let rng = &mut Rng(40);
	let mut search = DenseSearch::new(VERTICES);
	for round in 0..3000 {
		// A search keeps its wide costs once it has needed them, so a new one tests the narrow costs.
		if round % 5 == 0 {
			// With much room, a call clears only the states that the last call reached.
			search = DenseSearch::new(rng.pick(&[VERTICES, 6000, 20_000]));
		}
		let it = Question::random(rng);
		let moves =
			|v: usize, g: u64, out: &mut Frontier| push_all(&Vec::from_iter(it.moves(v, g)), out);
		let is_goal = |v: usize| it.goals.contains(&v);
		let nearest = it.nearest_goal_cost();
		assert_eq!(search.distance(it.starts.clone(), moves, |v| it.h[v], is_goal), nearest);
		assert_eq!(search.distance(it.starts.clone(), moves, |_| 0, is_goal), nearest);

		let path = search.path(it.starts.clone(), moves, |v| it.h[v], is_goal);
		assert_eq!(path.as_ref().map(|path| path.cost), nearest);
		if let Some(path) = path {
			it.check_path(&path.states, path.cost);
			assert!(is_goal(path.states[path.states.len() - 1]));
		}

		let distances = search.distances(it.starts.clone(), moves);
		let mut exact = it.exact_costs(&vec![0; it.h.len()]);
		exact.resize(VERTICES, None);
		assert!((0..VERTICES).map(|v| distances.get(v)).eq(exact), "{it:?}");
	}
}

#[test]
fn costs_survive_each_move_to_a_wider_table() {
	let mut reused = DenseSearch::new(5);
	for cost in [16, 32].into_iter().flat_map(|bits| (1 << bits) - 4..(1 << bits) + 1) {
		let lists = adjacency(5, &[(0, 1, 1), (1, 2, cost), (2, 3, 1)]);
		let moves = |v: usize, _g: u64, out: &mut Frontier| push_all(&lists[v], out);
		let exact = [Some(0), Some(1), Some(cost + 1), Some(cost + 2), None];
		let distances = reused.distances([0], moves);
		for (goal, exact) in exact.into_iter().enumerate() {
			assert_eq!(distances.get(goal), exact);
			assert_eq!(reused.distance([0], moves, |_| 0, |v| v == goal), exact);
			assert_eq!(DenseSearch::new(5).distance([0], moves, |_| 0, |v| v == goal), exact);
		}
	}
}

#[test]
fn distances_never_give_a_cost_that_does_not_fit() {
	let rng = &mut Rng(41);
	for _ in 0..2000 {
		let (n, edges, s, _) = rng.graph(12);
		let lists = adjacency(n, &edges);
		let distances = DenseSearch::new(n).distances([s], |v, _, out| push_all(&lists[v], out));
		check_costs(&costs_from(n, &edges, &[s]), |v| distances.get(v));
	}
}

#[test]
fn best_is_the_lowest_g_so_far() {
	let rng = &mut Rng(44);
	for _ in 0..1000 {
		let it = Question::random(rng);
		let mut lowest = Vec::from_iter((0..VERTICES).map(|v| it.starts.contains(&v).then_some(0)));
		let moves = |v: usize, g: u64, out: &mut Frontier| {
			for (to, cost) in it.moves(v, g) {
				assert_eq!(out.best(to), lowest[to]);
				out.push(to, cost);
				lowest[to] = Some(lowest[to].unwrap_or(MAX).min(g + cost));
			}
		};
		let is_goal = |v: usize| it.goals.contains(&v);
		let found =
			DenseSearch::new(VERTICES).distance(it.starts.clone(), moves, |v| it.h[v], is_goal);
		assert_eq!(found, it.nearest_goal_cost());
	}
}

#[test]
fn pops_come_in_order_of_cost_and_each_state_once() {
	let rng = &mut Rng(42);
	let around_16_bits = [(1 << 16) - 3, (1 << 16) - 2, (1 << 16) - 1, 1 << 16, 1 << 15, 1, 0];
	let around_32_bits = [(1 << 32) - 3, (1 << 32) - 2, (1 << 32) - 1, 1 << 32, 1 << 31, 1, 0];
	let around_the_ring = [1, 63, 64, 65, 1023, 1024, 1025, 2048];
	// A state takes 8 bits here, so a narrow entry has room for 56 bits of f.
	let around_56_bits = [(1 << 56) - 1, 1 << 56, 1 << 54, 1 << 53, 5000, 1];
	let kinds = [
		&[1][..],
		&[0, 1],
		&[1, 7],
		&[1, 5000],
		&around_the_ring,
		&around_16_bits,
		&around_32_bits,
		&around_56_bits,
	];
	for (round, costs) in kinds.repeat(40).into_iter().enumerate() {
		let edges =
			Vec::from_iter(rng.edges(200, 600, 0).iter().map(|e| (e.0, e.1, rng.pick(costs))));
		let lists = adjacency(200, &edges);
		let mut pops = Vec::new();
		let moves = |v: usize, g: u64, out: &mut Frontier| {
			pops.push((g as u128, v));
			push_all(&lists[v], out);
		};
		if round / kinds.len() % 2 == 0 {
			DenseSearch::new(200).distances([0], moves);
		} else {
			DenseSearch::new(200).distance([0], moves, |_| 0, |_| false);
		}
		let exact = costs_from(200, &edges, &[0]);
		assert!(
			pops.is_sorted_by_key(|pop| pop.0) && pops.iter().all(|&(g, v)| exact[v] == Some(g))
		);
		assert_eq!(pops.len(), exact.iter().flatten().count());
	}
}

#[test]
fn a_dead_state_is_never_entered() {
	let moves = |_: usize, _g: u64, out: &mut Frontier| push_all(&[(1, 9), (1, 5), (1, 0)], out);
	assert_eq!(DenseSearch::new(2).distance([0], moves, |v| [0, MAX][v], |v| v == 1), None);
}

#[test]
fn a_call_costs_only_what_it_touches() {
	// Clearing every state each time would take 10^13 steps.
	let mut search = DenseSearch::new(100_000_000);
	for start in 0..100_000 {
		let found =
			search.distance([start], |v, _, out| out.push(v + 1, 1), |_| 0, |v| v == start + 2);
		assert_eq!(found, Some(2));
	}
}

#[test]
fn neighbours_stay_on_the_grid() {
	let listed = |cell, size, steps: &[_]| neighbours(cell, size, steps).collect();
	check_grid_helpers([&FOUR, &KING, &KNIGHT], listed, cell_after);
}

#[test]
fn a_state_out_of_range_is_named() {
	let cause = "state 7 is not below n = 5";
	let mut search = DenseSearch::new(5);
	assert_refuses(cause, || search.distance([7], |_, _, _| {}, |_| 0, |_| false));
	assert_refuses(cause, || search.distances([7], |_, _, _| {}));
	assert_refuses(cause, || search.distances([0], |_, _, _| {}).get(7));
	assert_refuses(cause, || {
		search.path([0], |_, _, out| push_all(&[(1, 0), (7, 1)], out), |_| 0, |_| false)
	});
	// The call that panicked leaves nothing behind.
	assert_eq!(search.distance([2], |_, _, out| out.push(1, 4), |_| 0, |v| v < 2), Some(4));
}

#[test]
fn an_f_below_the_current_one_is_still_popped_in_order() {
	// Only the start has a high h. Popping the newest state first would expand states many times.
	let rng = &mut Rng(43);
	let edges = Vec::from_iter(two_way_grid(40).iter().map(|e| (e.0, e.1, 1 + rng.up_to(8))));
	let lists = adjacency(1600, &edges);
	let distance = bellman_ford(1600, &edges, &[1599])[0].unwrap() as u64;
	let mut expanded = 0;
	let moves = |v: usize, _g: u64, out: &mut Frontier| {
		expanded += 1;
		push_all(&lists[v], out);
	};
	let h = |v: usize| if v == 0 { distance } else { 0 };
	assert_eq!(DenseSearch::new(1600).distance([0], moves, h, |v| v == 1599), Some(distance));
	assert!(expanded < 1600, "{expanded}");
}
