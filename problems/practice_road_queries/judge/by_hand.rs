//! A* with eight landmarks, each the vertex farthest from those before it.
use astar_kit::plain_input::read;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const FAR: i64 = 1 << 60;

/// The costs from `s`, of which the goal's is final. With no goal they all are.
fn search(
	roads: &[Vec<(usize, i64)>],
	s: usize,
	goal: Option<usize>,
	h: impl Fn(usize) -> i64,
) -> Vec<i64> {
	let mut best = vec![FAR; roads.len()];
	best[s] = 0;
	let mut open = BinaryHeap::from([(Reverse(h(s)), 0, s)]);
	while let Some((_, g, v)) = open.pop() {
		if Some(v) == goal {
			break;
		}
		if g > best[v] {
			continue;
		}
		for &(to, cost) in &roads[v] {
			if g + cost < best[to] {
				best[to] = g + cost;
				open.push((Reverse(g + cost + h(to)), g + cost, to));
			}
		}
	}
	best
}

fn main() {
	let (n, m, q): (usize, usize, usize) = (read(), read(), read());
	let (mut out, mut into) = (vec![Vec::new(); n], vec![Vec::new(); n]);
	for _ in 0..m {
		let (u, v, cost): (usize, usize, i64) = (read(), read(), read());
		out[u].push((v, cost));
		into[v].push((u, cost));
	}
	// For each vertex and landmark: (the cost to the landmark, the cost from it).
	let mut marks = vec![[(0, 0); 8]; n];
	let mut gap = search(&out, 0, None, |_| 0);
	for i in 0..8 {
		let mark = (0..n).max_by_key(|&v| gap[v]).unwrap();
		let (to, from) = (search(&into, mark, None, |_| 0), search(&out, mark, None, |_| 0));
		for v in 0..n {
			marks[v][i] = (to[v], from[v]);
			gap[v] = if i == 0 { from[v] } else { gap[v].min(from[v]) };
		}
	}
	for _ in 0..q {
		let (s, t): (usize, usize) = (read(), read());
		let h = |v: usize| {
			let pairs = marks[v].iter().zip(&marks[t]);
			pairs.fold(0, |h, (here, goal)| h.max(here.0 - goal.0).max(goal.1 - here.1))
		};
		let cost = search(&out, s, Some(t), h)[t];
		println!("{}", if cost == FAR { -1 } else { cost });
	}
}
