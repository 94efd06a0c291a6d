//! Slips that every search of a kind must notice, and ordinary programs that it must accept.
use crate::common::textbook::adjacency;
use crate::common::Edge;
use crate::support::{assert_refuses, MAX};
use astar_kit::check_heuristic::check_heuristic;
use astar_kit::dense_astar::{DenseSearch, Frontier};
use astar_kit::idastar::{idastar, Children};
use astar_kit::plain_deepening::{deepen, Round};
use astar_kit::{astar, eppstein, graph_astar::Graph, kth_path, landmarks::Landmarks, yen};
use astar_kit::{plain_astar, plain_grid, plain_idastar, plain_kth};
use std::collections::HashSet;

type Lists = [Vec<(usize, u64)>];
/// It goes from vertex 0 to vertex 2.
type Search = fn(&Lists, [u64; 3]) -> Option<u64>;

fn listed(lists: &Lists) -> impl Fn(&usize, &mut Vec<(usize, u64)>) + '_ {
	|&v, out| out.extend(&lists[v])
}

fn relaxed(lists: &Lists) -> impl Fn(usize, u64, &mut Frontier) + '_ {
	|v, _g, out| {
		for &(next, cost) in &lists[v] {
			out.push(next, cost);
		}
	}
}

fn descend(v: usize, lists: &Lists, h: [u64; 3], round: &mut Round<()>) -> bool {
	let try_edge = |&(next, cost): &(usize, u64)| {
		round.try_move((), cost, h[next], |round| descend(next, lists, h, round))
	};
	v == 2 || lists[v].iter().any(try_edge)
}

/// A cost of `MAX` panics in these.
const STRICT: [Search; 3] = [
	|lists, h| Some(plain_astar::astar([0], listed(lists), |&v| h[v], |&v| v == 2)?.cost),
	|lists, h| Some(plain_idastar::idastar(0, listed(lists), |&v| h[v], |&v| v == 2, 99)?.cost),
	|lists, h| {
		let cost = |(_, u): (_, usize), (_, v)| Some(lists[u].iter().find(|edge| edge.0 == v)?.1);
		let steps = [(0, 1), (0, 2)];
		Some(plain_grid::shortest_path((1, 3), &steps, (0, 0), (0, 2), cost, |(_, v)| h[v])?.cost)
	},
];

/// A move of cost `MAX` is never made in these.
const LENIENT: [Search; 5] = [
	|lists, h| Some(astar::astar([0], listed(lists), |&v| h[v], |&v| v == 2)?.cost),
	|lists, h| DenseSearch::new(3).distance([0], relaxed(lists), |v| h[v], |v| v == 2),
	|lists, h| Some(DenseSearch::new(3).path([0], relaxed(lists), |v| h[v], |v| v == 2)?.cost),
	|lists, h| Some(deepen(h[0], 99, |round| descend(0, lists, h, round))?.cost),
	|lists, h| {
		let moves = |&v: &usize, out: &mut Children<usize>| {
			for &edge in &lists[v] {
				out.push(edge);
			}
		};
		Some(idastar(0, moves, |&v| h[v], |&v| v == 2, 99)?.cost)
	},
];

#[test]
fn h_must_be_0_at_the_goal() {
	let edges = [(0, 1, 1), (1, 2, 1), (0, 2, 3)];
	let lists = adjacency(3, &edges);
	for search in STRICT.into_iter().chain(LENIENT) {
		assert_eq!(search(&lists, [0, 1, 0]), Some(2));
		assert_refuses("h overestimates", || search(&lists, [0, 9, 2]));
	}
	assert_refuses("it is 2 at the goal", || {
		Graph::new(3, &edges).distance(0, 2, |v| [0, 9, 2][v])
	});
}

#[test]
fn a_negative_cost_from_a_closure_is_named() {
	let cause = "looks like a negative number";
	// The sum wraps in the first graph, and it fits in the second.
	for first_cost in [4, 1] {
		let lists = adjacency(3, &[(0, 1, first_cost), (1, 2, -3i64 as u64), (0, 2, 5)]);
		for search in STRICT.into_iter().chain(LENIENT) {
			assert_refuses(cause, || search(&lists, [0; 3]));
		}
		assert_refuses(cause, || astar::distances([0], listed(&lists)));
		assert_refuses(cause, || DenseSearch::new(3).distances([0], relaxed(&lists)));
		assert_refuses(cause, || check_heuristic([0], listed(&lists), |_| 0, |&v| v == 2, 9));
	}
}

#[test]
fn a_cost_of_max_is_a_wall_or_is_loud() {
	let with_detour = adjacency(3, &[(0, 2, MAX), (0, 1, 2), (1, 2, 3)]);
	let without = adjacency(3, &[(0, 1, 2), (1, 2, MAX)]);
	for search in LENIENT {
		assert_eq!([search(&with_detour, [0; 3]), search(&without, [0; 3])], [Some(5), None]);
	}
	for search in STRICT {
		assert_refuses("looks like a negative number", || search(&without, [0; 3]));
	}
}

#[test]
fn a_negative_cost_in_a_list_of_edges_is_named() {
	let cause = "looks like a negative number";
	for cost in [-2, -1, i64::MIN + 1] {
		let edges: [Edge; 3] = [(0, 1, 4), (1, 2, cost as u64), (0, 2, 3)];
		assert_refuses(cause, || Graph::new(3, &edges));
		assert_refuses(cause, || Landmarks::new(3, &edges, 1));
		assert_refuses(cause, || plain_kth::k_shortest_walks(3, &edges, 0, 2, 1));
		assert_refuses(cause, || kth_path::k_shortest_walks(3, &edges, 0, 2, 1));
		assert_refuses(cause, || kth_path::k_distinct_lengths(3, &edges, 0, 2, 1));
		assert_refuses(cause, || eppstein::Walks::new(3, &edges, 0, 2));
		assert_refuses(cause, || yen::k_simple_paths(3, &edges, 0, 2, 1));
	}
}

#[test]
fn moves_that_work_only_once_give_the_same_path_in_both_twins() {
	// The cells 0 to 19 lie in a line. The teleporters at 2, 9 and 17 work only once.
	let run = |is_fast: bool| {
		let mut teleporters = vec![2, 9, 17];
		let mut seen = HashSet::new();
		let moves = |&cell: &u64, out: &mut Vec<(u64, u64)>| {
			assert!(seen.insert(cell), "{cell} is expanded twice");
			out.extend([(cell.saturating_sub(1), 1), (19.min(cell + 1), 1)]);
			if teleporters.contains(&cell) {
				out.extend(teleporters.drain(..).map(|other| (other, 1)));
			}
		};
		if is_fast {
			astar::astar([0], moves, |_| 0, |&cell| cell == 19).unwrap().states
		} else {
			plain_astar::astar([0], moves, |_| 0, |&cell| cell == 19).unwrap().states
		}
	};
	assert_eq!([run(false), run(true)], [[0, 1, 2, 17, 18, 19]; 2]);
}
