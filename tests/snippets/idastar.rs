use crate::common::random::Rng;
use crate::common::textbook::{adjacency, bellman_ford, k_simple};
use crate::common::Edge;
use crate::support::{admissible, assert_refuses, chain, on_small_stack, LONG, MAX, WRAPS};
use astar_kit::idastar::{idastar, Children, Path};
use astar_kit::plain_idastar;
use std::cell::Cell;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

/// A vertex that has only `hashes` different hashes. So the table can use only that many slots.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Crowded {
	vertex: usize,
	hashes: usize,
}

impl Hash for Crowded {
	fn hash<H: Hasher>(&self, hasher: &mut H) {
		(self.vertex % self.hashes).hash(hasher);
	}
}

/// Goes from vertex 0 to the last one, and labels each move with its cost. It asks `fits` about
/// every other edge.
fn solve_with(hashes: usize, edges: &[Edge], h: &[u64], limit: u64) -> Option<(u64, Vec<usize>)> {
	let lists = adjacency(h.len(), edges);
	let moves = |from: &Crowded, out: &mut Children<Crowded, u64>| {
		for (i, &(vertex, cost)) in lists[from.vertex].iter().enumerate() {
			if i % 2 == 0 || out.fits(cost, h[vertex]) {
				out.push_labelled((Crowded { vertex, hashes }, cost), cost);
			}
		}
	};
	let start = Crowded { vertex: 0, hashes };
	let Path { cost, moves, states } =
		idastar(start, moves, |it| h[it.vertex], |it| it.vertex == h.len() - 1, limit)?;
	assert_eq!((moves.len() + 1, moves.iter().sum()), (states.len(), cost));
	for (pair, cost) in states.windows(2).zip(moves) {
		assert!(edges.contains(&(pair[0].vertex, pair[1].vertex, cost)));
	}
	Some((cost, states.iter().map(|it| it.vertex).collect()))
}

fn solve(edges: &[Edge], h: &[u64], limit: u64) -> Option<u64> {
	solve_with(usize::MAX, edges, h, limit).map(|(cost, _)| cost)
}

fn positive_edges(rng: &mut Rng, n: usize, m: usize) -> Vec<Edge> {
	let highest_cost = rng.pick(&[0, 2, 9]);
	rng.edges(n, m, highest_cost).into_iter().map(|(u, v, cost)| (u, v, cost + 1)).collect()
}

#[test]
fn finds_the_first_cheapest_plan_within_the_limit() {
	let rng = &mut Rng(9);
	for _ in 0..4000 {
		let (n, limit) = (1 + rng.below(8), rng.up_to(12));
		let mut edges = positive_edges(rng, n, 2 * n);
		edges.sort(); // so that the move order is the order of the vertices
		let h = admissible(rng, &bellman_ford(n, &edges, &[n - 1]));
		let expected = k_simple(n, &edges, 0, n - 1, 1).pop().filter(|p| p.0 <= limit as u128);
		let found = solve_with(n, &edges, &h, limit).map(|(cost, path)| (cost as u128, path));
		assert_eq!(found, expected, "{edges:?} {h:?} {limit}");
	}
}

#[test]
fn gives_the_plan_of_plain_idastar_while_slots_are_replaced() {
	let rng = &mut Rng(10);
	for _ in 0..600 {
		// Each vertex is joined only to its near neighbours, so many paths lead to it.
		let n = 2 + rng.below(24);
		let near = |(u, v, cost): Edge| (u, (u + v % 5).saturating_sub(1).min(n - 1), cost);
		let edges = Vec::from_iter(positive_edges(rng, n, 4 * n).into_iter().map(near));
		let h = admissible(rng, &bellman_ford(n, &edges, &[n - 1]));
		let lists = adjacency(n, &edges);
		let moves = |&v: &usize, out: &mut Vec<(usize, u64)>| out.extend(&lists[v]);
		let plan = plain_idastar::idastar(0, moves, |&v| h[v], |&v| v == n - 1, 60);
		let expected = plan.map(|plan| (plan.cost, plan.states));
		for hashes in [1, 3, n] {
			assert_eq!(solve_with(hashes, &edges, &h, 60), expected, "{edges:?} {h:?} {hashes}");
		}
	}
}

#[test]
fn the_table_finds_repeats_even_after_a_stretch_that_has_none() {
	// A tree with 2^13 leaves leads into a lattice. Without the table, its 10^11 paths never end.
	let expanded = Cell::new(0);
	let moves = |&(node, x, y): &(u32, u64, u64), out: &mut Children<_>| {
		expanded.set(expanded.get() + 1);
		assert!(expanded.get() < 5_000_000);
		if node < 1 << 13 {
			out.push(((2 * node, 0, 0), 1));
			out.push(((2 * node + 1, 0, 0), 1));
		} else {
			out.push(((1 << 13, x + 1, y), 1));
			out.push(((1 << 13, x, y + 1), 1));
		}
	};
	let plan = idastar((1, 0, 0), moves, |_| 0, |&(_, x, y)| (x, y) == (20, 20), MAX);
	assert_eq!(plan.unwrap().cost, 13 + 40);
}

#[test]
fn the_table_is_tiny_for_an_easy_search_and_stays_small_with_large_states() {
	let most_copies = |depth: u64| {
		let (contents, most) = (Rc::new([0u8; 10_000]), Cell::new(0));
		let moves = |(x, contents): &(u64, Rc<_>), out: &mut Children<_>| {
			most.set(most.get().max(Rc::strong_count(contents)));
			out.push(((2 * x, Rc::clone(contents)), 1));
			out.push(((2 * x + 1, Rc::clone(contents)), 1));
		};
		assert_eq!(idastar((1, contents), moves, |_| 0, |_| false, depth), None);
		most.get()
	};
	assert!(most_copies(2) < 100);
	// 400 of these states fill 4 MB.
	assert!(most_copies(11) < 400);
}

#[test]
fn the_bound_jumps_to_the_lowest_f_that_was_cut_off() {
	assert_eq!(solve(&[(0, 2, 10), (0, 1, 1), (1, 2, 1)], &[0; 3], 99), Some(2));
	// A bound that rose by 1 would never get there. The second edge is cut off by `fits`.
	assert_eq!(
		solve(&[(0, 2, 3 << 40), (0, 1, 1 << 40), (1, 2, 1 << 40)], &[0; 3], MAX),
		Some(2 << 40)
	);
}

#[test]
fn a_search_with_no_plan_ends() {
	for length in [1, 2, 3, 50, 700] {
		let ring = Vec::from_iter((0..length).map(|v| (v, (v + 1) % length, 1)));
		for (hashes, limit) in [(1, 100), (1, MAX), (length, MAX)] {
			assert_eq!(solve_with(hashes, &ring, &vec![0; length + 1], limit), None);
		}
	}
	for h in [[MAX, 0, 0], [0, MAX, 0], [0, 0, MAX]] {
		assert_eq!(solve(&[(0, 1, 1), (1, 2, 1)], &h, MAX), None);
	}
}

#[test]
fn slips_are_loud() {
	assert_refuses("zero-cost move", || solve(&[(0, 1, 0), (1, 2, 0), (2, 0, 0)], &[0; 4], 100));
	assert_refuses("costs less than the bound", || solve(&[(0, 1, 1)], &[5, 0], 9));
}

#[test]
fn a_sum_never_wraps() {
	assert_eq!(solve(&WRAPS, &[0; 4], MAX), Some(MAX - 2));
	assert_eq!(solve(&WRAPS[..3], &[0; 4], MAX - 1), None);
	assert_refuses("does not fit", || solve(&WRAPS[..3], &[0; 4], MAX));
	assert_refuses("does not fit", || solve(&[(0, 1, 9), (1, 2, 1)], &[0, MAX - 1, 0], MAX));
}

#[test]
fn a_long_plan_never_overflows_a_small_stack() {
	let along_chain = |moves: usize| {
		let exact = Vec::from_iter((0..=moves as u64).rev());
		solve(&chain()[..moves], &exact, MAX)
	};
	on_small_stack(|| {
		assert_eq!(along_chain(1000), Some(1000));
		assert_refuses("1001 moves is past the limit of `idastar`: use `astar`", || {
			along_chain(LONG - 1)
		});
		let moves = |state: &[u64; 500], out: &mut Children<_>| out.push((state.map(|x| x + 1), 1));
		let is_goal = |state: &[u64; 500]| state[0] == 900;
		assert_refuses("use `astar`", || idastar([0; 500], moves, |it| 900 - it[0], is_goal, MAX));
	});
}
