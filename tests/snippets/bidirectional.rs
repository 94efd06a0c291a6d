use crate::any_start::some_vertices;
use crate::common::boards::{from_digits, slides, solved};
use crate::common::random::Rng;
use crate::common::textbook::{bellman_ford, breadth_first};
use crate::common::Edge;
use crate::support::{assert_refuses, MAX};
use astar_kit::bidirectional::Bidirectional;
use std::cell::Cell;

#[test]
fn agrees_with_bellman_ford_on_one_way_moves_query_after_query() {
	let rng = &mut Rng(72);
	for _ in 0..1500 {
		let n = 1 + rng.below(60);
		let m = rng.below(3 * n);
		let edges: Vec<Edge> = rng.edges(n, m, 0).iter().map(|&(u, v, _)| (u, v, 1)).collect();
		// The label of a forward move is the number of its edge.
		let forward = |&v: &usize, out: &mut Vec<(usize, usize)>| {
			out.extend((0..m).filter(|&i| edges[i].0 == v).map(|i| (edges[i].1, i)));
		};
		let backward = |&v: &usize, out: &mut Vec<(usize, usize)>| {
			out.extend(edges.iter().filter(|edge| edge.1 == v).map(|edge| (edge.0, m)));
		};
		let goals = some_vertices(rng, n);
		let exact = bellman_ford(n, &edges, &goals);
		let mut search = Bidirectional::with_goals(goals.clone(), forward, backward);
		for _ in 0..12 {
			let start = rng.below(n);
			let limit = rng.pick(&[0, 1, 2, 3, 4, 5, MAX]);
			let path = search.solve(start, limit);
			let expected = exact[start].filter(|&distance| distance <= limit as u128);
			assert_eq!(path.as_ref().map(|path| path.cost as u128), expected, "{edges:?}");
			let Some(path) = path else { continue };
			let mut states = vec![start];
			for &i in &path.moves {
				assert_eq!(states.last(), Some(&edges[i].0));
				states.push(edges[i].1);
			}
			assert!(goals.contains(states.last().unwrap()));
			assert_eq!((path.moves.len() as u64, path.states), (path.cost, states));
		}
	}
}

fn step_right(&x: &i64, out: &mut Vec<(i64, char)>) {
	out.push((x + 1, 'R'));
}

fn step_left(&x: &i64, out: &mut Vec<(i64, char)>) {
	out.push((x - 1, 'L'));
}

#[test]
fn the_limit_is_exact_for_odd_even_and_zero_distances() {
	for distance in 0..8 {
		for limit in 0..8 {
			let path = Bidirectional::new(distance, step_right, step_left).solve(0, limit);
			let expected = vec!['R'; distance as usize];
			assert_eq!(path.map(|path| path.moves), (distance as u64 <= limit).then_some(expected));
		}
	}
}

#[test]
fn an_exhausted_side_ends_an_endless_search() {
	// No move crosses between 9 and 10. One side runs into that wall, and the other never ends.
	let forward = |x: &i64, out: &mut Vec<(i64, char)>| {
		if *x != 9 {
			step_right(x, out);
		}
	};
	let backward = |x: &i64, out: &mut Vec<(i64, char)>| {
		if *x != 10 {
			step_left(x, out);
		}
	};
	assert_eq!(Bidirectional::new(0, forward, backward).solve(5, MAX), None);
	assert_eq!(Bidirectional::new(15, forward, backward).solve(20, MAX), None);
}

#[test]
fn queries_on_the_eight_puzzle_share_their_work() {
	let expansions = Cell::new(0);
	let moves = |board: &[u8; 9], out: &mut Vec<([u8; 9], ())>| {
		expansions.set(expansions.get() + 1);
		out.extend(slides(board).into_iter().map(|next| (next, ())));
	};
	let exact = breadth_first(vec![solved()], 99, slides);
	let rng = &mut Rng(73);
	let starts: Vec<[u8; 9]> = (0..150).map(|_| rng.wander(solved(), 99, slides)).collect();
	for &start in &starts {
		let path = Bidirectional::new(solved(), moves, moves).solve(start, 31).unwrap();
		assert_eq!(path.cost, exact[&start] as u64);
	}
	let alone = expansions.replace(0);
	let mut search = Bidirectional::new(solved(), moves, moves);
	for start in starts {
		assert_eq!(search.solve(start, 31).unwrap().cost, exact[&start] as u64);
	}
	assert!(3 * expansions.get() < alone, "{expansions:?} together, and {alone} alone");
	assert_eq!(search.solve(from_digits("867254301"), 31).unwrap().cost, 31);
	assert_eq!(search.solve(from_digits("213456780"), MAX), None);
}

#[test]
fn moves_that_do_not_mirror_each_other_are_named() {
	let cause = "a forward move has no backward move";
	let add_or_double =
		|&x: &i64, out: &mut Vec<(i64, char)>| out.extend([(x + 1, 'A'), (2 * x, 'D')]);
	assert_refuses(cause, || Bidirectional::new(18, add_or_double, add_or_double).solve(12, 9));
	assert_refuses(cause, || Bidirectional::new(4, add_or_double, step_left).solve(1, 9));

	// No forward move leaves 3, so the path that the goal's side suggests does not exist.
	let cut_at_3 = |x: &i64, out: &mut Vec<(i64, char)>| {
		if *x != 3 {
			step_right(x, out);
		}
	};
	let cause = "a backward move has no forward move";
	assert_refuses(cause, || Bidirectional::new(5, cut_at_3, step_left).solve(1, 9));
}

#[test]
fn an_easy_query_after_a_hard_one_does_no_work() {
	let rng = &mut Rng(75);
	let masks: Vec<u64> = (0..60).map(|_| rng.up_to(MAX - 1)).collect();
	let calls = Cell::new(0);
	let flip = |&x: &u64, out: &mut Vec<(u64, ())>| {
		calls.set(calls.get() + 1);
		out.extend(masks.iter().map(|mask| (x ^ mask, ())));
	};
	let mut search = Bidirectional::new(0, flip, flip);
	let start = masks[..5].iter().fold(0, |x, mask| x ^ mask);
	assert_eq!(search.solve(start, 9).unwrap().cost, 5);
	calls.set(0);
	assert_eq!(search.solve(0, 9).unwrap().cost, 0);
	assert_eq!(calls.get(), 0);
}

#[test]
#[ignore = "stores two million states"]
fn many_queries_do_not_grow_the_goals_side_without_end() {
	// The states form two endless trees, in which each state has four children. The lowest bit tells
	// the trees apart, so the sides never meet.
	let neighbours = |&x: &u64, out: &mut Vec<(u64, ())>| {
		let (node, tree) = (x / 2, x % 2);
		out.extend((0..4).map(|digit| ((node * 4 + digit) * 2 + tree, ())));
		if node > 1 {
			out.push((node / 4 * 2 + tree, ()));
		}
	};
	let expanded_from_goal = Cell::new(0);
	let backward = |x: &u64, out: &mut Vec<(u64, ())>| {
		if x % 2 == 0 {
			expanded_from_goal.set(expanded_from_goal.get() + 1);
		}
		neighbours(x, out);
	};
	let mut search = Bidirectional::new(2, neighbours, backward);
	for _ in 0..100 {
		assert_eq!(search.solve(3, 19), None);
	}
	// Each expansion stores four states, so two million states take half a million expansions.
	assert!(expanded_from_goal.get() < 510_000, "{expanded_from_goal:?}");
}
