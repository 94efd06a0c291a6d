use crate::common::boards::{manhattan, slides, solved, swaps, unit};
use crate::common::maps::{Map, Rule};
use crate::common::random::Rng;
use crate::common::textbook::{adjacency, bellman_ford, breadth_first, cost_along};
use crate::common::Edge;
use crate::support::{admissible, FOUR_VERTICES};
use astar_kit::check_heuristic::{check_heuristic, Verdict};

fn check(edges: &[Edge], h: &[u64], s: usize, t: usize, cap: usize) -> Verdict<usize> {
	let lists = adjacency(h.len(), edges);
	check_heuristic([s], |&v, out| out.extend(&lists[v]), |&v| h[v], |&v| v == t, cap)
}

#[test]
fn agrees_with_brute_force_and_claims_no_more_than_it_checked() {
	let (rng, mut kinds) = (&mut Rng(14), [0; 4]);
	for _ in 0..6000 {
		let ((n, edges, s, t), cap) = (rng.graph(8), rng.below(12));
		let (exact, lists) = (bellman_ford(n, &edges, &[t]), adjacency(n, &edges));
		let mut h = admissible(rng, &exact);
		let raised = rng.below(n);
		h[raised] = h[raised].saturating_add(rng.up_to(1));
		let reach = breadth_first(vec![s], n, |&v| lists[v].iter().map(|edge| edge.0).collect());
		let whole = reach.len() <= cap;
		let over = reach.keys().any(|&v| exact[v].is_some_and(|exact| h[v] as u128 > exact));
		let breaks = |&(u, v, cost): &Edge| h[u] as u128 > cost as u128 + h[v] as u128;
		let inconsistent = edges.iter().any(|edge| reach.contains_key(&edge.0) && breaks(edge));
		match check(&edges, &h, s, t, cap) {
			Verdict::Overestimates { state, h: claimed, distance, route, complete } => {
				assert_eq!(
					(route[0], route[route.len() - 1], claimed, complete),
					(state, t, h[state], whole)
				);
				assert!(cost_along(&edges, &route) == distance as u128 && distance < claimed);
				assert!(!whole || exact[state] == Some(distance as u128));
				kinds[0] += 1;
			}
			Verdict::Inconsistent { from, to, h_from, cost, h_to, complete } => {
				assert!(edges.contains(&(from, to, cost)) && breaks(&(from, to, cost)));
				assert!((h_from, h_to, complete) == (h[from], h[to], whole) && !(whole && over));
				kinds[1] += 1;
			}
			Verdict::Consistent { states, tightness } => {
				assert!(whole && !over && !inconsistent && states == reach.len());
				let ratio =
					|&v: &usize| exact[v].filter(|&d| d > 0).map(|d| h[v] as f64 / d as f64);
				let ratios: Vec<f64> = reach.keys().filter_map(ratio).collect();
				assert_eq!(tightness.is_none(), ratios.is_empty());
				let total = tightness.unwrap_or(0.0) * ratios.len() as f64;
				assert!((total - ratios.iter().sum::<f64>()).abs() < 1e-9);
				kinds[2] += 1;
			}
			Verdict::CapReached { states } => {
				assert!(!whole && states == cap);
				kinds[3] += 1;
			}
		}
	}
	assert!(kinds.iter().all(|&count| count > 100), "{kinds:?}");
}

#[test]
fn catches_the_classic_mistakes() {
	let goal = solved::<9>();
	let on_boards = |next: fn(&[u8; 9]) -> Vec<[u8; 9]>, h: &dyn Fn(&[u8; 9]) -> u64| {
		check_heuristic([goal], |b, out| out.extend(unit(next(b))), h, |b| *b == goal, 3000)
	};
	let with_blank = |board: &[u8; 9]| manhattan(board, &goal, 0);
	for next in [slides, swaps] {
		assert!(matches!(
			on_boards(next, &with_blank),
			Verdict::Overestimates { h: 2, distance: 1, .. }
		));
	}
	let nothing = Verdict::CapReached { states: 3000 };
	assert_eq!(on_boards(slides, &|board| manhattan(board, &goal, 1)), nothing);
	assert_eq!(on_boards(swaps, &|board| with_blank(board).div_ceil(2)), nothing);

	let (map, h) = (Map::parse(".../.../..."), |&(r, c): &(usize, usize)| (r + c) as u64);
	let king = |&cell: &_, out: &mut Vec<_>| out.extend(map.steps(cell, Rule::King(0)));
	assert_eq!(
		check_heuristic([(2, 2)], king, h, |&cell| cell == (0, 0), 9).to_string(),
		"overestimates: h((1, 1)) = 2, but its true distance is 1, by (1, 1) -> (0, 0)"
	);
}

#[test]
fn verdicts_read_well() {
	let text = |h: [u64; 4], cap| check(&FOUR_VERTICES, &h, 0, 3, cap).to_string();
	let edge = "inconsistent: on the edge 0 -> 1, h = 4 is more than cost 3 + h 0";
	assert_eq!(text([4, 0, 3, 0], 4), format!("admissible but {edge}"));
	assert_eq!(text([4, 0, 3, 0], 3), format!("not known to be admissible, and {edge}"));
	assert_eq!(
		text([4, 2, 3, 0], 2),
		"cap reached with nothing found (2 checked); h may still be wrong"
	);
	// The mean of 2/4, 1/2 and 1/3.
	assert!(
		text([2, 1, 1, 0], 4).ends_with("(4 checked); on average h is 44% of the true distance")
	);
	let partial = check(&[(0, 1, 1), (1, 2, 1)], &[5, 0, 0], 0, 1, 2).to_string();
	assert!(partial.contains("true distance is at most 1"), "{partial}");
}
