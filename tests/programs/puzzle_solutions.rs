//! The solutions that bring their own moves and heuristic, against breadth-first search.
use crate::common::boards::{cell_of, slides, solved, swapped, swaps};
use crate::common::random::Rng;
use crate::common::textbook::{bellman_ford, breadth_first};
use crate::process::solve;
use std::collections::HashMap;
use std::fmt::Display;
use std::hash::Hash;

fn joined<T: Display>(items: impl IntoIterator<Item = T>, gap: &str) -> String {
	items.into_iter().map(|item| item.to_string() + gap).collect()
}

/// The distance if it is at most `depth` more than `near_goal` reaches.
fn meet<S: Clone + Eq + Hash>(
	start: S,
	depth: usize,
	near_goal: &HashMap<S, usize>,
	next: impl Fn(&S) -> Vec<S>,
) -> Option<usize> {
	let near_start = breadth_first(vec![start], depth, next);
	near_start.iter().filter_map(|(state, steps)| Some(steps + near_goal.get(state)?)).min()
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
	let squares = || ('a'..='h').flat_map(|file| ('1'..='8').map(move |rank| [file, rank]));
	let gap = |a: char, b: char| (a as u8).abs_diff(b as u8);
	let jumps =
		|a: &[char; 2]| squares().filter(|b| gap(a[0], b[0]) * gap(a[1], b[1]) == 2).collect();
	let (mut input, mut expected) = (String::new(), String::new());
	for start in squares() {
		for (goal, moves) in breadth_first(vec![start], 9, jumps) {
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
	let moves = [[8, 7, 6, 5, 4, 3, 2, 1], [4, 1, 2, 3, 6, 7, 8, 5], [1, 7, 2, 4, 5, 3, 6, 8]];
	let next =
		|board: &[usize; 8]| moves.map(|listing| listing.map(|from| board[from - 1])).to_vec();
	let start = [1, 2, 3, 4, 5, 6, 7, 8];
	let (rng, from_start) = (&mut Rng(19), breadth_first(vec![start], 99, next));
	assert_eq!((from_start.len(), from_start.values().max()), (40_320, Some(&22)));
	for target in (0..100).map(|_| rng.shuffled(1..=8)) {
		// Renaming each tile to its place on `board` makes that board the start.
		let renamed = |board: &[usize; 8]| -> Vec<usize> {
			target.iter().map(|tile| 1 + board.iter().position(|t| t == tile).unwrap()).collect()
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
	let jumps = |board: &[u8; 25]| {
		let gap = cell_of(board, b'*');
		let is_jump =
			|cell: &usize| (cell / 5).abs_diff(gap / 5) * (cell % 5).abs_diff(gap % 5) == 2;
		(0..25).filter(is_jump).map(|cell| swapped(board, cell, gap)).collect()
	};
	let goal = *b"111110111100*110000100000";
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
	let (a, b) = ([0, 2, 6, 11, 15, 20, 22], [1, 3, 8, 12, 17, 21, 23]);
	let (c, d) = ([10, 9, 8, 7, 6, 5, 4], [19, 18, 17, 16, 15, 14, 13]);
	let moves = [(a, 1), (b, 1), (c, 1), (d, 1), (b, 6), (a, 6), (d, 6), (c, 6)];
	// A value's cells, a bit each, move on their own.
	let shift = |cells: u32, (line, by): ([u32; 7], usize)| {
		(0..7).fold(cells, |new, i| {
			new & !(1 << line[i]) | (cells >> line[(i + by) % 7] & 1) << line[i]
		})
	};
	let centre = [6, 7, 8, 11, 12, 15, 16, 17].iter().map(|cell| 1 << cell).sum();
	let table = breadth_first(vec![centre], 99, |&cells| moves.map(|m| shift(cells, m)).to_vec());
	assert_eq!((table.len(), table.values().max()), (735_471, Some(&14)));

	let rng = &mut Rng(21);
	let (mut input, mut expected) = (String::new(), String::new());
	for board in (0..1000).map(|_| rng.shuffled([1, 2, 3].repeat(8))) {
		let start = [1, 2, 3].map(|value| (0..24).map(|i| u32::from(board[i] == value) << i).sum());
		let distance = |values: &[u32; 3]| values.iter().map(|cells| table[cells]).min().unwrap();
		let next = |values: &[u32; 3]| moves.map(|m| values.map(|cells| shift(cells, m))).to_vec();
		let (plan, end) = first_plan(start, distance, next);
		let value = 1 + end.iter().position(|&cells| cells == centre).unwrap();
		input += &joined(board, " ");
		expected += &format!("{plan}\n{value}\n");
	}
	assert_eq!(solve("poj_rotation_game", input + "0").quiet(), expected);
}

#[test]
fn booksort_on_every_shelf_of_eight() {
	let exchanges = |shelf: &Vec<u8>| {
		let cuts = (0..=8).flat_map(|k| (0..k).flat_map(move |j| (0..j).map(move |i| (i, j, k))));
		cuts.map(|(i, j, k)| [&shelf[..i], &shelf[j..k], &shelf[i..j], &shelf[k..]].concat())
			.collect()
	};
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
