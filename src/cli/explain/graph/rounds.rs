//! The rounds of IDA*.
use super::cut::{list, most_items, Rows};
use super::file::GraphFile;
use super::{Cheapest, MAX_WORK};
use astar_kit::idastar::{idastar, Puzzle};
use std::cell::{Cell, RefCell};

/// The first few of some vertices, and their number.
#[derive(Default)]
struct Vertices {
	first: Vec<String>,
	count: usize,
}

#[derive(Default)]
struct Round {
	bound: u64,
	expanded: Vertices,
	cut_off: Vertices,
}

/// A path that repeats no vertex. `idastar` tells it each bound, as the budget at the start.
struct Walker<'a> {
	graph: &'a GraphFile,
	edges: &'a Cheapest,
	goal: usize,
	most_items: usize,
	/// (vertex, g).
	path: Vec<(usize, u64)>,
	is_on_path: Vec<bool>,
	rounds: RefCell<Vec<Round>>,
	work: Cell<usize>,
}

impl Walker<'_> {
	fn here(&self) -> (usize, u64) {
		self.path[self.path.len() - 1]
	}

	fn record(&self, part: fn(&mut Round) -> &mut Vertices, text: impl FnOnce() -> String) {
		if let Some(some) = self.rounds.borrow_mut().last_mut().map(part) {
			some.count += 1;
			if some.count <= self.most_items {
				some.first.push(text());
			}
		}
	}
}

impl Puzzle for Walker<'_> {
	/// The next vertex.
	type Move = usize;

	/// IDA* looks for a goal only where h is 0.
	fn h(&self) -> u64 {
		if self.is_goal() {
			0
		} else {
			self.graph.h(self.here().0)
		}
	}

	fn is_goal(&self) -> bool {
		self.here().0 == self.goal
	}

	fn moves(&self, _last: Option<usize>, out: &mut Vec<usize>) {
		// Past the limit there are no moves, which ends the search.
		if self.work.get() <= MAX_WORK {
			out.extend(self.edges[self.here().0].keys().filter(|&&to| !self.is_on_path[to]));
		}
	}

	fn moves_within(&self, last: Option<usize>, left: u64, out: &mut Vec<usize>) -> bool {
		if self.work.get() <= MAX_WORK {
			self.work.set(self.work.get() + 1 + self.edges[self.here().0].len());
			if last.is_none() {
				self.rounds.borrow_mut().push(Round { bound: left, ..Round::default() });
			}
			self.record(|round| &mut round.expanded, || self.graph.names[self.here().0].clone());
			self.moves(last, out);
		}
		false
	}

	fn make(&mut self, to: usize) -> u64 {
		let (from, g) = self.here();
		let cost = self.edges[from][&to];
		self.path.push((to, g + cost));
		self.is_on_path[to] = true;
		let f = u128::from(g + cost) + u128::from(self.h());
		if self.rounds.borrow().last().is_some_and(|round| f > round.bound.into()) {
			self.record(|round| &mut round.cut_off, || format!("{} (f {f})", self.graph.names[to]));
		}
		cost
	}

	fn unmake(&mut self, to: usize) {
		self.path.pop();
		self.is_on_path[to] = false;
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
	let mut walker = Walker {
		graph,
		edges,
		goal,
		most_items: most_items(most_rows),
		path: vec![(start, 0)],
		is_on_path: (0..edges.len()).map(|v| v == start).collect(),
		rounds: RefCell::default(),
		work: Cell::default(),
	};
	let plan = idastar(&mut walker, u64::MAX - 1);
	let (ending, result) = match plan {
		Some(plan) => {
			let route = graph.route([start].iter().chain(&plan.moves));
			("goal", format!("{route}, cost {}, {} expanded", plan.cost, plan.expanded))
		}
		None if walker.work.get() > MAX_WORK => {
			("stopped", format!("stopped after {MAX_WORK} vertices and edges, with no path yet"))
		}
		None => ("none", "no path".to_string()),
	};

	let rounds = walker.rounds.into_inner();
	let mut rows = Rows::new(&["round", "bound", "expanded", "cut off", "next bound"], most_rows);
	for (i, round) in rounds.iter().enumerate() {
		let next = rounds.get(i + 1).map_or(ending.to_string(), |next| next.bound.to_string());
		let [expanded, cut_off] = [&round.expanded, &round.cut_off].map(|some| match some.count {
			0 => "-".to_string(),
			count => list(&some.first, count, most_rows),
		});
		rows.push(vec![(i + 1).to_string(), round.bound.to_string(), expanded, cut_off, next]);
	}
	Ok(format!("\n{}\nIDA*: {result}\n", rows.text("rounds")))
}
