//! The solutions that bring their own moves and heuristic, against breadth-first search.
use crate::common::boards::{cell_of, slides, solved, swapped, swaps};
use crate::common::puzzles::*;
use crate::common::random::Rng;
use crate::common::textbook::{bellman_ford, breadth_first, meet};
use crate::process::solve;
use std::fmt::Display;

fn joined<T: Display>(items: impl IntoIterator<Item = T>, gap: &str) -> String {
	items.into_iter().map(|item| item.to_string() + gap).collect()
}

/// The alphabetically first shortest plan, and where it ends.
fn first_plan<S>(
	mut state: S,
	distance: impl Fn(&S) -> usize,
	next: impl Fn(&S) -> Vec<S>,
) -> (String, S) {
	let mut letters = String::new();
	while distance(&state) > 0 {
		let nearer =
			('A'..).zip(next(&state)).find(|step| distance(&step.1) < distance(&state)).unwrap();
		letters.push(nearer.0);
		state = nearer.1;
	}
	(letters, state)
}

#[test]
fn knight_moves_between_all_squares() {
	let (mut input, mut expected) = (String::new(), String::new());
	for start in squares() {
		for (goal, moves) in breadth_first(vec![start], 9, knight_jumps) {
			let (a, b) = (joined(start, ""), joined(goal, ""));
			input += &format!("{a} {b}\n");
			expected += &format!("To get from {a} to {b} takes {moves} knight moves.\n");
		}
	}
	assert_eq!(solve("uva_knight_moves", input).quiet(), expected);
}

#[test]
fn swap_game() {
	let (rng, distances) =
		(&mut Rng(17), breadth_first(vec![[1, 2, 3, 4, 5, 6, 7, 8, 9]], 99, swaps));
	for board in (0..150).map(|_| rng.shuffled(1..=9u8)) {
		assert_eq!(
			solve("cses_swap_game", joined(&board, " ")).quiet(),
			format!("{}\n", distances[&board[..]])
		);
	}
}

#[test]
fn fifteen_puzzle_by_manhattan() {
	let (rng, near_goal) = (&mut Rng(18), breadth_first(vec![solved::<16>()], 14, slides));
	for steps in 0..50 {
		let board = rng.wander(solved(), steps, slides);
		let expected = meet(board, 12, &near_goal, slides).unwrap();
		assert_eq!(
			solve("aoj_fifteen_puzzle", joined(board, " ")).quiet(),
			format!("{expected}\n")
		);
		let twin = swapped(&board, cell_of(&board, 1), cell_of(&board, 2));
		assert_eq!(solve("aoj_fifteen_puzzle", joined(twin, " ")).quiet(), "-1\n");
	}
}

#[test]
fn magic_squares() {
	let next = magic_moves;
	let start = [1, 2, 3, 4, 5, 6, 7, 8];
	let (rng, from_start) = (&mut Rng(19), breadth_first(vec![start], 99, next));
	assert_eq!((from_start.len(), from_start.values().max()), (40_320, Some(&22)));
	for target in (0..100).map(|_| rng.shuffled(1..=8)) {
		// Renaming each tile to its place on `board` makes that board the start.
		let renamed = |board: &[u8; 8]| -> Vec<u8> {
			target
				.iter()
				.map(|tile| 1 + board.iter().position(|t| t == tile).unwrap() as u8)
				.collect()
		};
		let (plan, _) = first_plan(start, |board| from_start[&renamed(board)[..]], next);
		assert_eq!(
			solve("usaco_magic_squares", joined(&target, " ")).quiet(),
			format!("{}\n{plan}\n", plan.len())
		);
	}
}

#[test]
fn knight_spirit() {
	let (jumps, goal) = (spirit_jumps, SPIRIT_GOAL);
	let (rng, near_goal) = (&mut Rng(20), breadth_first(vec![goal], 9, jumps));
	for steps in 0..60 {
		let board = rng.wander(goal, steps, jumps);
		let expected = meet(board, 6, &near_goal, jumps).map_or(-1, |moves| moves as i32);
		let rows = joined(board.chunks(5).map(String::from_utf8_lossy), "\n");
		assert_eq!(
			solve("luogu_knight_spirit", format!("1\n{rows}")).quiet(),
			format!("{expected}\n")
		);
	}
}

#[test]
fn rotation_game() {
	let table = breadth_first(vec![[CENTRE]], 99, rotations);
	assert_eq!((table.len(), table.values().max()), (735_471, Some(&14)));

	let rng = &mut Rng(21);
	let (mut input, mut expected) = (String::new(), String::new());
	for board in (0..1000).map(|_| rng.shuffled([1, 2, 3].repeat(8))) {
		let distance = |sets: &[u32; 3]| sets.iter().map(|&cells| table[&[cells]]).min().unwrap();
		let (plan, end) = first_plan(cells_by_value(&board), distance, rotations);
		let value = 1 + end.iter().position(|&cells| cells == CENTRE).unwrap();
		input += &joined(board, " ");
		expected += &format!("{plan}\n{value}\n");
	}
	assert_eq!(solve("poj_rotation_game", input + "0").quiet(), expected);
}

#[test]
fn booksort_on_every_shelf_of_eight() {
	let exchanges = |shelf: &Vec<u8>| exchanges(shelf);
	let shelves: Vec<_> =
		breadth_first(vec![(1..=8).collect()], 9, exchanges).into_iter().collect();
	for some in shelves.chunks(1000) {
		let cases = joined(
			some.iter().map(|(shelf, _)| joined(shelf, " ")).map(|books| format!("8 {books}")),
			"\n",
		);
		let answer = |&(_, moves): &(_, usize)| {
			if moves < 5 {
				moves.to_string()
			} else {
				"5 or more".into()
			}
		};
		assert_eq!(
			solve("poj_booksort", format!("{}\n{cases}", some.len())).quiet(),
			joined(some.iter().map(answer), "\n")
		);
	}
}

#[test]
fn roads_far_shorter_than_the_map_suggests() {
	let rng = &mut Rng(22);
	for spread in [0.0, 1e-7, 0.01, 60.0] {
		let mut degrees = || rng.below(1000) as f64 / 1000.0 * spread;
		let points: Vec<String> = (0..30).map(|_| format!("{} {}", degrees(), degrees())).collect();
		let roads: Vec<_> =
			rng.edges(30, 70, 9999).iter().map(|&(u, v, mm)| (u, v, mm + 1000)).collect();
		let lines =
			joined(roads.iter().map(|(u, v, mm)| format!("{u} {v} {}", *mm as f64 / 1e3)), "\n");
		let trips = joined(points.iter().map(|from| format!("{from} {}", points[29])), "\n");
		let first = |point: &String| points.iter().position(|other| other == point).unwrap();
		let exact = bellman_ford(30, &roads, &[first(&points[29])]);
		let metres =
			|point| exact[first(point)].map_or("-1".into(), |mm| format!("{:.3}", mm as f64 / 1e3));
		let input = format!("30 70 30\n{}{lines}{trips}", joined(&points, "\n"));
		assert_eq!(
			solve("practice_road_route", input).quiet(),
			joined(points.iter().map(metres), "\n")
		);
	}
}
