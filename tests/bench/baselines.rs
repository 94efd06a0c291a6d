//! The textbook searches that the plain snippets lack.
use crate::common::textbook::adjacency;
use crate::common::Edge;
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, VecDeque};

/// Yen's method with a whole Dijkstra for every spur. The graph has no parallel edges.
pub fn plain_yen(n: usize, edges: &[Edge], s: usize, t: usize, k: usize) -> Vec<u64> {
	// A route is its (g, vertex) pairs.
	let (lists, mut found) = (adjacency(n, edges), Vec::<Vec<(u64, usize)>>::new());
	let extend = |root: &[(u64, usize)], found: &[Vec<(u64, usize)>]| {
		let (&(g, spur), before) = root.split_last()?;
		let taken =
			found.iter().filter(|route| route.starts_with(root)).map(|route| route[root.len()].1);
		let (taken, mut reached): (Vec<usize>, _) = (taken.collect(), vec![None; n]);
		before.iter().for_each(|&(g, v)| reached[v] = Some((g, v)));
		let mut open = BinaryHeap::from([Reverse((g, spur, spur))]);
		while reached[t].is_none() {
			let Reverse((g, v, parent)) = open.pop()?;
			if reached[v].is_none() {
				reached[v] = Some((g, parent));
				let allowed = lists[v].iter().filter(|edge| v != spur || !taken.contains(&edge.0));
				open.extend(allowed.map(|&(to, cost)| Reverse((g + cost, to, v))));
			}
		}
		let (mut route, mut v) = (root.to_vec(), t);
		while v != spur {
			route.insert(root.len(), (reached[v]?.0, v));
			v = reached[v]?.1;
		}
		Some((reached[t]?.0, route))
	};
	let (mut candidates, mut lengths) = (BTreeSet::from_iter(extend(&[(0, s)], &[])), Vec::new());
	while let Some((length, route)) = candidates.pop_first().filter(|_| lengths.len() < k) {
		lengths.push(length);
		found.push(route.clone());
		candidates.extend((1..route.len()).filter_map(|end| extend(&route[..end], &found)));
	}
	lengths
}

/// `arrivals(v, g)` lists each neighbour of `v`, with its cost through `v`.
pub fn heap_dijkstra<I: Iterator<Item = (usize, u64)>>(
	n: usize,
	(start, goal): (usize, usize),
	arrivals: impl Fn(usize, u64) -> I,
) -> Option<u64> {
	let mut best = vec![u64::MAX; n];
	let mut open = BinaryHeap::from([Reverse((0, start))]);
	best[start] = 0;
	while let Some(Reverse((g, v))) = open.pop() {
		if v == goal {
			return Some(g);
		}
		if g > best[v] {
			continue;
		}
		for (next, next_g) in arrivals(v, g) {
			if next_g < best[next] {
				best[next] = next_g;
				open.push(Reverse((next_g, next)));
			}
		}
	}
	None
}

/// As `heap_dijkstra`, where each move costs 0 or 1.
pub fn zero_one_bfs<I: Iterator<Item = (usize, u64)>>(
	n: usize,
	(start, goal): (usize, usize),
	arrivals: impl Fn(usize, u64) -> I,
) -> Option<u64> {
	let mut best = vec![u32::MAX; n];
	let mut queue = VecDeque::from([start]);
	best[start] = 0;
	while let Some(v) = queue.pop_front() {
		let g = best[v] as u64;
		if v == goal {
			return Some(g);
		}
		for (next, next_g) in arrivals(v, g) {
			if next_g < best[next] as u64 {
				best[next] = next_g as u32;
				if next_g == g {
					queue.push_front(next);
				} else {
					queue.push_back(next);
				}
			}
		}
	}
	None
}
