//! Runs A* and records the order of its expansions.
use super::open_set::OpenSet;
use std::time::{Duration, Instant};

pub struct Trace {
	pub name: &'static str,
	pub expanded: Vec<usize>,
	/// (the cost as the search counted it, the states).
	pub path: Option<(u64, Vec<usize>)>,
	pub time: Duration,
}

pub fn trace(
	name: &'static str,
	(start, goal): (usize, usize),
	successors: impl Fn(usize, &mut Vec<(usize, u64)>),
	h: impl Fn(usize) -> u64,
) -> Trace {
	let started = Instant::now();
	let mut expanded = Vec::new();
	let mut path = None;
	let mut moves = Vec::new();
	let mut open = OpenSet::default();
	open.push(start, None, 0, h(start));
	while let Some((state, g)) = open.pop() {
		if state == goal {
			path = Some((g, open.path_to(goal)));
			break;
		}
		expanded.push(state);
		successors(state, &mut moves);
		for (next, cost) in moves.drain(..) {
			if open.is_cheaper(next, g + cost) {
				open.push(next, Some(state), g + cost, h(next));
			}
		}
	}
	Trace { name, expanded, path, time: started.elapsed() }
}

impl Trace {
	/// The path's states; none if there is no path.
	pub fn states(&self) -> &[usize] {
		self.path.as_ref().map_or(&[], |path| &path.1)
	}

	pub fn milliseconds(&self) -> String {
		format!("{:.2} ms", self.time.as_secs_f64() * 1e3)
	}
}

/// `[(to, cost)]` for each vertex.
pub fn adjacency(n: usize, edges: &[(usize, usize, u64)]) -> Vec<Vec<(usize, u64)>> {
	let mut lists = vec![Vec::new(); n];
	for &(from, to, cost) in edges {
		lists[from].push((to, cost));
	}
	lists
}
