//! `explain graph`: A* step by step, and the verdict on its heuristic.
mod file;

use super::open;
use super::trace::adjacency;
use crate::args::Args;
use crate::console::{emit, table, Stop};
use astar_kit::astar::{astar, Path};
use astar_kit::check_heuristic::check_heuristic;
use astar_kit::kth_path::{distances_to, k_shortest_walks};
use astar_kit::scanner::Scanner;
use file::GraphFile;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt;

/// An inconsistent h can make A* reopen vertices exponentially often.
const MAX_WORK: usize = 2_000_000;

pub fn explain(args: &Args) -> Result<(), Stop> {
	let k = args.value("--k", "a number from 0 to 1000", |word| {
		word.parse::<usize>().ok().filter(|&k| k <= 1000)
	})?;
	let name = |option| args.get(option).ok_or(format!("explain graph needs {option} VERTEX"));
	let (from, to) = (name("--from")?.to_string_lossy(), name("--to")?.to_string_lossy());
	let graph = GraphFile::read(Scanner::new(open(args)?));
	let (start, goal, n) = (graph.vertex(&from)?, graph.vertex(&to)?, graph.names.len());

	// Only the cheapest of parallel edges matters to A*.
	let mut cheapest = vec![BTreeMap::new(); n];
	for (list, cheapest) in adjacency(n, &graph.edges).iter().zip(&mut cheapest) {
		for &(to, cost) in list {
			cheapest
				.entry(to)
				.and_modify(|least: &mut u64| *least = cost.min(*least))
				.or_insert(cost);
		}
	}
	let (steps, path) = watch(&graph, &cheapest, start, goal)?;
	let mut report = table(&steps);
	report += &match path {
		Some(path) => {
			let names: Vec<&str> = path.states.iter().map(|&v| &*graph.names[v]).collect();
			format!("\npath: {}\ncost: {}\n", names.join(" -> "), path.cost)
		}
		None => "\npath: none\n".to_string(),
	};

	let named = |v: usize| Named(v, &graph.names[v]);
	let verdict = check_heuristic(
		[named(start)],
		|v, out| out.extend(cheapest[v.0].iter().map(|(&to, &cost)| (named(to), cost))),
		|v| graph.h(v.0),
		|v| v.0 == goal,
		n,
	);
	report += &format!("heuristic: {verdict}\n");
	if let Some(k) = k {
		report += &walks(&graph, start, goal, k);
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

struct Log {
	g: Vec<Option<u64>>,
	was_popped: Vec<bool>,
	/// (the vertex popped, its g, what it did to its neighbours).
	steps: Vec<(usize, u64, Vec<String>)>,
}

type Table = Vec<Vec<String>>;

/// `astar` asks `is_goal` at each pop and `h` at each push, which is all that the table needs.
fn watch(
	graph: &GraphFile,
	edges: &[BTreeMap<usize, u64>],
	start: usize,
	goal: usize,
) -> Result<(Table, Option<Path<usize>>), String> {
	let n = edges.len();
	let log = RefCell::new(Log { g: vec![None; n], was_popped: vec![false; n], steps: Vec::new() });
	let f = |v: usize, g: u64| u128::from(g) + u128::from(graph.h(v));
	let on_push = |&v: &usize| {
		let Log { g, was_popped, steps } = &mut *log.borrow_mut();
		let new = steps.last().map_or(0, |&(popped, g, _)| g + edges[popped][&v]);
		let change = match g[v].replace(new) {
			None => "add",
			Some(_) if std::mem::take(&mut was_popped[v]) => "reopen",
			Some(_) => "improve",
		};
		if let Some(step) = steps.last_mut() {
			step.2.push(format!("{change} {} (g {new}, f {})", graph.names[v], f(v, new)));
		}
		graph.h(v)
	};
	let mut work = 0;
	let on_pop = |&v: &usize| {
		let Log { g, was_popped, steps } = &mut *log.borrow_mut();
		was_popped[v] = true;
		steps.push((v, g[v].unwrap_or(0), Vec::new()));
		work += 1 + edges[v].len();
		v == goal || work > MAX_WORK
	};
	let onward = |&v: &usize, out: &mut Vec<_>| out.extend(edges[v].iter().map(|(&v, &c)| (v, c)));
	let path = astar([start], onward, on_push, on_pop);
	if work > MAX_WORK {
		return Err(format!(
			"A* looks at over {MAX_WORK} vertices and edges here: too many to list"
		));
	}

	let mut rows = vec![["step", "pop", "g", "h", "f", "candidates"].map(String::from).to_vec()];
	for (number, (v, g, changes)) in (1..).zip(log.into_inner().steps) {
		let changes = if v == goal { "goal".to_string() } else { changes.join(", ") };
		let [number, g, h, f] =
			[number, g.into(), graph.h(v).into(), f(v, g)].map(|x| x.to_string());
		rows.push(vec![number, graph.names[v].clone(), g, h, f, changes]);
	}
	Ok((rows, path))
}

fn walks(graph: &GraphFile, start: usize, goal: usize, k: usize) -> String {
	let n = graph.names.len();
	let mut rows = vec![["vertex", "h", "exact h"].map(String::from).to_vec()];
	for (v, exact) in distances_to(n, &graph.edges, goal).into_iter().enumerate() {
		let exact = exact.map_or("none".to_string(), |exact| exact.to_string());
		rows.push(vec![graph.names[v].clone(), graph.h(v).to_string(), exact]);
	}
	let lengths = k_shortest_walks(n, &graph.edges, start, goal, k);
	let mut words: Vec<String> = lengths.iter().map(u64::to_string).collect();
	if lengths.len() < k {
		words.push("(no more)".to_string());
	}
	format!("\n{}\nshortest walks: {}\n", table(&rows), words.join(" "))
}
