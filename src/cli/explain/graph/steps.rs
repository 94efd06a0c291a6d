//! The table of A*'s steps.
use super::cut::{list, Rows};
use super::file::GraphFile;
use super::{Cheapest, MAX_WORK};
use crate::explain::open_set::OpenSet;

/// Returns the table, and then the path and its cost.
pub fn watch(
	graph: &GraphFile,
	edges: &Cheapest,
	(start, goal): (usize, usize),
	most_rows: usize,
) -> Result<String, String> {
	let f = |v: usize, g: u64| u128::from(g) + u128::from(graph.h(v));
	let mut rows = Rows::new(&["step", "pop", "g", "h", "f", "candidates"], most_rows);
	let mut open = OpenSet::default();
	if graph.h(start) != u64::MAX {
		open.push(start, None, 0, graph.h(start));
	}
	let mut is_closed = vec![false; edges.len()];
	let mut step = 0;
	let mut work = 0;
	while let Some((v, g)) = open.pop() {
		is_closed[v] = true;
		step += 1;
		work += 1 + edges[v].len();
		if work > MAX_WORK {
			return Err(format!(
				"A* looks at more than {MAX_WORK} vertices and edges here. That is too many to list."
			));
		}
		let row = |candidates: String| {
			let [step, g, h, f] =
				[step, g.into(), graph.h(v).into(), f(v, g)].map(|x| x.to_string());
			vec![step, graph.names[v].clone(), g, h, f, candidates]
		};
		if v == goal {
			rows.push(row("goal".to_string()));
			let route = graph.route(&open.path_to(goal));
			return Ok(format!("{}\npath: {route}\ncost: {g}\n", rows.text("steps")));
		}

		let mut changes = Vec::new();
		for (&next, &cost) in &edges[v] {
			let (name, next_g) = (&graph.names[next], g + cost);
			if graph.h(next) == u64::MAX {
				changes.push(format!("drop {name}"));
			} else if open.is_cheaper(next, next_g) {
				let change = match open.g(next) {
					None => "add",
					Some(_) if is_closed[next] => "reopen",
					Some(_) => "improve",
				};
				changes.push(format!("{change} {name} (g {next_g}, f {})", f(next, next_g)));
				is_closed[next] = false;
				open.push(next, Some(v), next_g, graph.h(next));
			}
		}
		rows.push(row(list(&changes, changes.len(), most_rows)));
	}
	Ok(format!("{}\npath: none\n", rows.text("steps")))
}
