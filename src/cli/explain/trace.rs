//! Runs the `astar` snippet and records the order of its expansions.
use astar_kit::astar::astar;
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
	let (mut expanded, started) = (Vec::new(), Instant::now());
	let record = |&state: &usize, out: &mut Vec<(usize, u64)>| {
		expanded.push(state);
		successors(state, out);
	};
	let path = astar([start], record, |&state| h(state), |&state| state == goal);
	Trace {
		name,
		expanded,
		path: path.map(|path| (path.cost, path.states)),
		time: started.elapsed(),
	}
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
