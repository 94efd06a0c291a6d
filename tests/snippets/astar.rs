use crate::any_start::{check_costs, costs_from, Question};
use crate::common::random::Rng;
use crate::common::textbook::{adjacency, bellman_ford};
use crate::support::*;
use astar_kit::astar::{astar, distances, explore, Distances};
use std::panic::catch_unwind;

#[test]
fn is_a_correct_astar() {
	check_astar(|edges, h, s, t| {
		let lists = adjacency(h.len(), edges);
		let mut expanded = 0;
		let moves = |&v: &usize, out: &mut Vec<(usize, u64)>| {
			expanded += 1;
			out.extend(&lists[v]);
		};
		let path = astar([s], moves, |&v| h[v], |&v| v == t)?;
		Some((path.cost, path.states, expanded))
	});
}

#[test]
fn any_start_to_any_goal() {
	let rng = &mut Rng(3);
	for _ in 0..300 {
		let edges = rng.edges(150, 400, 9);
		let mut some = || (0..rng.below(4)).map(|_| rng.below(150)).collect::<Vec<_>>();
		let (starts, goals, lists) = (some(), some(), adjacency(150, &edges));
		let distances = bellman_ford(150, &edges, &goals);
		let h = admissible(rng, &distances);
		let next = |&v: &usize, out: &mut Vec<_>| out.extend(&lists[v]);
		let path = astar(starts.clone(), next, |&v| h[v], |v| goals.contains(v));
		let nearest = starts.iter().filter_map(|&s| distances[s]).min();
		assert_eq!(path.as_ref().map(|path| path.cost as u128), nearest);
		assert!(path.is_none_or(|path| starts.contains(&path.states[0])));
	}
}

#[test]
fn many_starts_and_many_moves_at_once() {
	for count in [63, 64, 1000, 70_000] {
		let fan = |&v: &u32, out: &mut Vec<_>| {
			out.extend((0..count).take(if v == 0 { usize::MAX } else { 0 }).map(|i| (count + i, 5)))
		};
		assert_eq!(astar(0..count, fan, |_| 0, |&v| v == 2 * count - 1).unwrap().cost, 5);
	}
}

#[test]
fn explore_gives_a_true_answer_or_panics() {
	let rng = &mut Rng(40);
	for _ in 0..1000 {
		let it = Question::random(rng);
		let moves = |&v: &usize, g, out: &mut Vec<_>| out.extend(it.moves(v, g));
		let explored = explore(it.starts.clone(), moves, |&v| it.h[v], |v| it.goals.contains(v));
		let (exact, nearest) = (it.exact_costs(&it.h), it.nearest_goal_cost());
		let stop = explored.stopped_at();
		assert_eq!(stop.map(|v| explored.cost(v).unwrap()), nearest);
		let way = stop.map_or(Vec::new(), |v| explored.path(v).unwrap());
		let is_blind = it.h.iter().all(|&h| h == 0);
		for (v, &exact) in exact.iter().enumerate() {
			let Ok(cost) = catch_unwind(|| explored.cost(&v)) else {
				let was_popped = is_blind && exact.is_some() && exact < nearest;
				assert!(stop.is_some() && !way.contains(&v) && !was_popped, "{v} in {it:?}");
				continue;
			};
			assert_eq!(cost, exact, "{v} in {it:?}");
			if let Some(path) = explored.path(&v) {
				it.check_path(&path, cost.unwrap());
				assert!(path.ends_with(&[v]));
			}
		}
		if stop.is_none() {
			assert!(explored.iter().all(|(&v, g)| exact[v] == Some(g)));
			assert_eq!(explored.iter().count(), exact.iter().flatten().count());
		}
	}
}

#[test]
fn explore_and_distances_never_give_a_cost_that_does_not_fit() {
	let rng = &mut Rng(45);
	for _ in 0..1000 {
		let (n, edges, s, _) = rng.graph(10);
		let lists = adjacency(n, &edges);
		let explored = explore([s], |&v, _, out| out.extend(&lists[v]), |_| 0, |_| false);
		let exact = costs_from(n, &edges, &[s]);
		check_costs(&exact, |v| explored.cost(&v));
		let table = || distances([s, s], |&v, out| out.extend(&lists[v]));
		let table: Option<Distances<usize>> = unless_too_large(*exact.iter().max().unwrap(), table);
		if let Some(table) = table {
			check_costs(&exact, |v| table.get(&v).copied());
		}
	}
}

#[test]
fn after_a_stop_an_unknown_cost_is_not_called_unreachable() {
	let lists = adjacency(9, &two_way_grid(3));
	let manhattan = |&v: &usize| (4 - v / 3 - v % 3) as u64;
	let explored = explore([0], |&v, _, out| out.extend(&lists[v]), manhattan, |&v| v == 8);
	assert_eq!(explored.cost(&8), Some(4));
	// The cells 2, 4 and 6 all have cost 2, and the path to the goal has only one of them.
	let on_path = explored.path(&8).unwrap()[2];
	for cell in [2, 4, 6].into_iter().filter(|&cell| cell != on_path) {
		assert_refuses("Use a `stop` that is never true", || explored.cost(&cell));
		assert_refuses("Use a `stop` that is never true", || explored.path(&cell));
	}
	assert_refuses("Use a `stop` that is never true", || explored.iter().count());
}

/// A program that was written for `plain_astar`, with this import.
macro_rules! plain_program {
	($import:item) => {{
		$import
		let lists = adjacency(4, &FOUR_VERTICES);
		let moves = |&v: &usize, out: &mut Vec<(usize, u64)>| out.extend(&lists[v]);
		let path: Path<usize> = astar([0], moves, |_| 0, |&v| v == 3).unwrap();
		(path.cost, path.states)
	}};
}

#[test]
fn moving_up_from_plain_astar_changes_only_the_import() {
	let plain = plain_program! { use astar_kit::plain_astar::{astar, Path}; };
	let fast = plain_program! { use astar_kit::astar::{astar, Path}; };
	assert_eq!(plain, (4, vec![0, 2, 1, 3]));
	assert_eq!(fast, plain);
}
