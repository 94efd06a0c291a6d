use crate::common::boards::{from_digits, slides, solved};
use crate::common::random::Rng;
use crate::common::textbook::{bellman_ford, breadth_first};
use crate::common::Edge;
use crate::support::{assert_panics, MAX};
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
		let goal = rng.below(n);
		let exact = bellman_ford(n, &edges, &[goal]);
		let mut search = Bidirectional::new(goal, forward, backward);
		for _ in 0..12 {
			let start = rng.below(n);
			let limit = rng.pick(&[0, 1, 2, 3, 4, 5, MAX]);
			let path = search.solve(start, limit);
			let expected = exact[start].filter(|&distance| distance <= limit as u128);
			assert_eq!(path.as_ref().map(|path| path.distance as u128), expected, "{edges:?}");
			let Some(path) = path else { continue };
			let mut states = vec![start];
			for &i in &path.moves {
				assert_eq!(states.last(), Some(&edges[i].0));
				states.push(edges[i].1);
			}
			assert_eq!(states.last(), Some(&goal));
			assert_eq!((path.moves.len() as u64, path.states), (path.distance, states));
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
		assert_eq!(path.distance, exact[&start] as u64);
	}
	let alone = expansions.replace(0);
	let mut search = Bidirectional::new(solved(), moves, moves);
	for start in starts {
		assert_eq!(search.solve(start, 31).unwrap().distance, exact[&start] as u64);
	}
	assert!(3 * expansions.get() < alone, "{expansions:?} together, and {alone} alone");
	assert_eq!(search.solve(from_digits("867254301"), 31).unwrap().distance, 31);
	assert_eq!(search.solve(from_digits("213456780"), MAX), None);
}

#[test]
fn a_backward_move_that_is_no_forward_move_is_named() {
	assert_panics("matches no forward move", || {
		Bidirectional::new(0, step_right, step_right).solve(1, 9)
	});
}

#[test]
#[ignore = "stores two million states"]
fn many_queries_do_not_grow_the_goals_side_without_end() {
	// Each state has four new neighbours, so a side of depth d expands (4^d - 1) / 3 states. The
	// lowest digit tells the two trees apart, so they never meet.
	let children = |&x: &u64, out: &mut Vec<(u64, ())>| {
		out.extend((0..4).map(|digit| (((x >> 1) * 4 + digit) * 2 + x % 2, ())));
	};
	let expanded_from_goal = Cell::new(0);
	let backward = |x: &u64, out: &mut Vec<(u64, ())>| {
		expanded_from_goal.set(expanded_from_goal.get() + 1);
		children(x, out);
	};
	let mut search = Bidirectional::new(2, children, backward);
	for _ in 0..100 {
		assert_eq!(search.solve(3, 19), None);
	}
	// Depth 10 is the first with over a million states. One query alone needs no more than that.
	assert_eq!(expanded_from_goal.get(), (4u64.pow(10) - 1) / 3);
}
