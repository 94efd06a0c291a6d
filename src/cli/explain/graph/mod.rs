//! `explain graph`: A*, IDA* and the K-th walk step by step, and the verdict on the heuristic.
mod cut;
mod file;
mod rounds;
mod steps;
mod walks;

use super::read_input;
use crate::args::Args;
use crate::console::{emit, Stop};
use astar_kit::check_heuristic::check_heuristic;
use file::GraphFile;
use std::collections::BTreeMap;
use std::fmt;

/// IDA*, and A* with an inconsistent h, can visit vertices exponentially often.
const MAX_WORK: usize = 2_000_000;
const DEFAULT_ROWS: usize = 100;

/// For each vertex, the cheapest edge to each other one. Only a walk may take a more expensive one.
type Cheapest = [BTreeMap<usize, u64>];

pub fn explain(args: &Args) -> Result<(), Stop> {
	let k = args.number("--k", "a number", 0..=1000)?;
	let most_rows = args.number("--rows", "a number", 1..=MAX_WORK)?.unwrap_or(DEFAULT_ROWS);
	let name = |option| args.get(option).ok_or(format!("Name a vertex with {option} VERTEX."));
	let (from, to) = (name("--from")?.to_string_lossy(), name("--to")?.to_string_lossy());
	let graph = GraphFile::read(&read_input(args)?)?;
	let (start, goal, n) = (graph.vertex(&from)?, graph.vertex(&to)?, graph.names.len());

	let mut cheapest = vec![BTreeMap::new(); n];
	for &(from, to, cost) in &graph.edges {
		let least = cheapest[from].entry(to).or_insert(cost);
		*least = cost.min(*least);
	}
	let mut report = steps::watch(&graph, &cheapest, (start, goal), most_rows)?;

	let named = |v: usize| Named(v, &graph.names[v]);
	let verdict = check_heuristic(
		[named(start)],
		|v, out| out.extend(cheapest[v.0].iter().map(|(&to, &cost)| (named(to), cost))),
		|v| graph.h(v.0),
		|v| v.0 == goal,
		n,
	);
	report += &format!("heuristic: {verdict}\n");
	if args.get("--idastar").is_some() {
		report += &rounds::trace(&graph, &cheapest, (start, goal), most_rows)?;
	}
	if let Some(k) = k {
		report += &walks::trace(&graph, (start, goal), k, most_rows);
	}
	emit(&report)
}

/// A vertex that the verdict prints by name.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Named<'a>(usize, &'a str);

impl fmt::Debug for Named<'_> {
	fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
		out.write_str(self.1)
	}
}
