//! The rounds of IDA*.
use super::cut::{list, most_items, Rows};
use super::file::GraphFile;
use super::{Cheapest, MAX_WORK};

/// The first few of some vertices, and their number.
#[derive(Default)]
struct Vertices {
	first: Vec<String>,
	count: usize,
}

impl Vertices {
	fn add(&mut self, most_items: usize, text: impl FnOnce() -> String) {
		self.count += 1;
		if self.count <= most_items {
			self.first.push(text());
		}
	}

	fn text(&self, most_rows: usize) -> String {
		match self.count {
			0 => "-".to_string(),
			count => list(&self.first, count, most_rows),
		}
	}
}

#[derive(Default)]
struct Round {
	expanded: Vertices,
	cut_off: Vertices,
	lowest_cut_f: Option<u128>,
	/// The cost of the plan, if the round found one.
	cost: Option<u64>,
}

/// Makes the same visits as `plain_idastar`. It keeps its own stack, so a path may be very long.
struct Search<'a> {
	graph: &'a GraphFile,
	edges: &'a Cheapest,
	most_items: usize,
	path: Vec<usize>,
	is_on_path: Vec<bool>,
	work: usize,
}

impl Search<'_> {
	fn round(&mut self, (start, goal): (usize, usize), bound: u128) -> Round {
		let mut round = Round::default();
		// The visits that are still to come, as (vertex, g, depth).
		let mut stack = vec![(start, 0, 0)];
		while let Some((v, g, depth)) = stack.pop() {
			for left in self.path.drain(depth..) {
				self.is_on_path[left] = false;
			}
			if self.is_on_path[v] || self.graph.h(v) == u64::MAX {
				continue;
			}
			let name = &self.graph.names[v];
			let f = u128::from(g) + u128::from(self.graph.h(v));
			if f > bound {
				round.cut_off.add(self.most_items, || format!("{name} (f {f})"));
				round.lowest_cut_f = Some(f.min(round.lowest_cut_f.unwrap_or(f)));
				continue;
			}
			self.path.push(v);
			self.is_on_path[v] = true;
			if v == goal {
				round.cost = Some(g);
				break;
			}
			self.work += 1 + self.edges[v].len();
			if self.work > MAX_WORK {
				break;
			}
			round.expanded.add(self.most_items, || name.clone());
			stack.extend(self.edges[v].iter().rev().map(|(&to, &cost)| (to, g + cost, depth + 1)));
		}
		round
	}
}

pub fn trace(
	graph: &GraphFile,
	edges: &Cheapest,
	(start, goal): (usize, usize),
	most_rows: usize,
) -> Result<String, String> {
	if let Some(&(from, to, _)) = graph.edges.iter().find(|e| e.2 == 0 && e.0 != e.1) {
		let edge = format!("{} -> {}", graph.names[from], graph.names[to]);
		return Err(format!("The option --idastar needs costs of at least 1, but {edge} costs 0."));
	}
	let mut search = Search {
		graph,
		edges,
		most_items: most_items(most_rows),
		path: Vec::new(),
		is_on_path: vec![false; edges.len()],
		work: 0,
	};
	let mut rows = Rows::new(&["round", "bound", "expanded", "cut off", "next bound"], most_rows);
	let mut bound = u128::from(graph.h(start));
	let mut number = 0;
	let mut expanded = 0;
	let result = loop {
		let round = search.round((start, goal), bound);
		number += 1;
		expanded += round.expanded.count;
		let mut add_row = |next: &str| {
			let [expanded, cut_off] =
				[&round.expanded, &round.cut_off].map(|it| it.text(most_rows));
			rows.push(vec![number.to_string(), bound.to_string(), expanded, cut_off, next.into()]);
		};
		if let Some(cost) = round.cost {
			add_row("goal");
			break format!("{}, cost {cost}, {expanded} expanded", graph.route(&search.path));
		}
		if search.work > MAX_WORK {
			add_row("stopped");
			break format!("stopped after {MAX_WORK} vertices and edges, with no path yet");
		}
		let Some(next_bound) = round.lowest_cut_f else {
			add_row("none");
			break "no path".to_string();
		};
		add_row(&next_bound.to_string());
		bound = next_bound;
	};
	Ok(format!("\n{}\nIDA*: {result}\n", rows.text("rounds")))
}
