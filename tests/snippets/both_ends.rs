//! What `bidirectional` and `meet` must do when the same moves serve both directions.
use crate::common::random::Rng;
use crate::common::textbook::breadth_first;
use crate::support::assert_refuses;
use astar_kit::bidirectional::Bidirectional;
use astar_kit::dense_bfs::{DenseBfs, Frontier};
use std::collections::HashSet;
use std::panic::catch_unwind;

type Moves<'a> = &'a mut dyn FnMut(usize) -> Vec<usize>;
/// Its arguments are n, the start, the goal, the forward moves and the backward moves.
type Search = fn(usize, usize, usize, Moves, Moves) -> Option<u64>;

fn labelled<'a>(moves: Moves<'a>) -> impl FnMut(&usize, &mut Vec<(usize, ())>) + 'a {
	|&v, out| out.extend(moves(v).into_iter().map(|next| (next, ())))
}

fn pushed<'a>(moves: Moves<'a>) -> impl FnMut(usize, &mut Frontier) + 'a {
	|v, out| {
		for next in moves(v) {
			out.push(next);
		}
	}
}

const BOTH: [Search; 2] = [
	|_, start, goal, forward, backward| {
		let mut search = Bidirectional::new(goal, labelled(forward), labelled(backward));
		Some(search.solve(start, u64::MAX)?.cost)
	},
	|n, start, goal, forward, backward| {
		DenseBfs::new(n).meet(start, goal, pushed(forward), pushed(backward))
	},
];

fn with_lists(search: Search, lists: &[Vec<usize>], start: usize, goal: usize) -> Option<u64> {
	search(lists.len(), start, goal, &mut |v| lists[v].clone(), &mut |v| lists[v].clone())
}

fn distances_from(start: usize, lists: &[Vec<usize>]) -> Vec<Option<u64>> {
	let found = breadth_first(vec![start], usize::MAX, |&v| lists[v].clone());
	(0..lists.len()).map(|v| found.get(&v).map(|&moves| moves as u64)).collect()
}

/// About `one_way` in a hundred edges have no way back.
fn random_lists(rng: &mut Rng, n: usize, one_way: usize) -> Vec<Vec<usize>> {
	let mut lists = vec![Vec::new(); n];
	for (a, b, _) in rng.edges(n, 3 * n / 2, 0) {
		lists[a].push(b);
		if rng.below(100) >= one_way {
			lists[b].push(a);
		}
	}
	lists
}

#[test]
fn a_word_ladder_may_start_or_end_outside_its_list() {
	let words = ["hit", "hot", "dot", "dog", "lot", "log", "cog"];
	let differ =
		|a: usize, b: usize| words[a].bytes().zip(words[b].bytes()).filter(|(x, y)| x != y).count();
	for (listed, expected) in [(1..7, Some(4)), (1..6, None)] {
		let next = |a: usize| listed.clone().filter(|&b| differ(a, b) == 1).collect();
		for search in BOTH {
			assert_eq!(with_lists(search, &Vec::from_iter((0..7).map(next)), 0, 6), expected);
		}
	}
}

#[test]
fn a_route_may_start_in_a_wall_but_not_end_in_one() {
	// This is the row `#...`.
	let lists = [vec![1], vec![2], vec![1, 3], vec![2]];
	for search in BOTH {
		assert_eq!(
			[with_lists(search, &lists, 0, 3), with_lists(search, &lists, 3, 0)],
			[Some(3), None]
		);
	}
}

#[test]
fn moves_that_test_only_the_next_state_give_the_answers_of_a_bfs() {
	let rng = &mut Rng(76);
	for _ in 0..1000 {
		let n = 1 + rng.below(40);
		let mut lists = random_lists(rng, n, 0);
		let is_wall = Vec::from_iter((0..n).map(|_| rng.below(4) == 0));
		for list in &mut lists {
			list.retain(|&next| !is_wall[next]);
		}
		let goals = Vec::from_iter((0..rng.below(5)).map(|_| rng.below(n)));
		let moves = |&v: &usize, out: &mut Vec<_>| out.extend(lists[v].iter().map(|&to| (to, ())));
		let mut to_goals = Bidirectional::with_goals(goals.clone(), moves, moves);
		for _ in 0..8 {
			let (start, goal, limit) = (rng.below(n), rng.below(n), rng.pick(&[0, 1, 2, 3, 99]));
			let exact = distances_from(start, &lists);
			for search in BOTH {
				assert_eq!(with_lists(search, &lists, start, goal), exact[goal], "{lists:?}");
			}
			let nearest = goals.iter().filter_map(|&goal| exact[goal]).min();
			let found = to_goals.solve(start, limit).map(|path| path.cost);
			assert_eq!(
				found,
				nearest.filter(|&moves| moves <= limit),
				"{lists:?} {start} {goals:?}"
			);
		}
	}
}

#[test]
fn the_checks_leave_closures_that_remember_alone() {
	let beside = |cell: usize| vec![cell.saturating_sub(1), 9.min(cell + 1)];
	let with_teleporters = || {
		let mut teleporters = vec![1, 8];
		move |cell: usize| {
			let mut next = beside(cell);
			if teleporters.contains(&cell) {
				next.append(&mut teleporters);
			}
			next
		}
	};
	let only_new_cells = || {
		let mut seen = HashSet::new();
		move |cell: usize| beside(cell).into_iter().filter(|&next| seen.insert(next)).collect()
	};
	for search in BOTH {
		assert_eq!(search(10, 0, 9, &mut with_teleporters(), &mut with_teleporters()), Some(3));
		assert_eq!(search(10, 0, 9, &mut only_new_cells(), &mut only_new_cells()), Some(9));
	}
}

#[test]
fn one_way_moves_give_the_right_answer_or_a_panic() {
	let rng = &mut Rng(77);
	for _ in 0..2000 {
		let (n, one_way) = (2 + rng.below(60), rng.pick(&[2, 10, 30]));
		let lists = random_lists(rng, n, one_way);
		let (start, goal) = (rng.below(n), rng.below(n));
		for search in BOTH {
			if let Ok(found) = catch_unwind(|| with_lists(search, &lists, start, goal)) {
				assert_eq!(found, distances_from(start, &lists)[goal], "{lists:?} {start} {goal}");
			}
		}
	}
}

#[test]
fn one_way_moves_are_noticed_far_from_both_ends() {
	// A long line has no way back from 20,000 to 40,000. The sides meet far beyond that stretch.
	let beside = |v: usize| vec![v.saturating_sub(1), 100_000.min(v + 1)];
	let mut lists = Vec::from_iter((0..=100_000).map(beside));
	for list in &mut lists[20_000..40_000] {
		list.remove(0);
	}
	for search in BOTH {
		assert_refuses("has no backward move", || with_lists(search, &lists, 0, 100_000));
	}
}
