//! The table of A*'s steps.
use super::cut::{list, Rows};
use super::file::GraphFile;
use super::{Cheapest, MAX_WORK};
use astar_kit::astar::{astar, Path};
use std::cell::RefCell;

struct Log {
	g: Vec<Option<u64>>,
	was_popped: Vec<bool>,
	/// (the vertex popped, its g, what it did to its neighbours).
	steps: Vec<(usize, u64, Vec<String>)>,
}

/// `astar` asks `is_goal` at each pop and `h` at each push, which is all that the table needs.
pub fn watch(
	graph: &GraphFile,
	edges: &Cheapest,
	(start, goal): (usize, usize),
	most_rows: usize,
) -> Result<(String, Option<Path<usize>>), String> {
	let n = edges.len();
	let log = RefCell::new(Log { g: vec![None; n], was_popped: vec![false; n], steps: Vec::new() });
	let f = |v: usize, g: u64| u128::from(g) + u128::from(graph.h(v));
	let on_push = |&v: &usize| {
		let Log { g, was_popped, steps } = &mut *log.borrow_mut();
		let new = steps.last().map_or(0, |&(popped, g, _)| g + edges[popped][&v]);
		if graph.h(v) == u64::MAX {
			if let Some(step) = steps.last_mut() {
				step.2.push(format!("drop {}", graph.names[v]));
			}
			return u64::MAX;
		}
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
			"A* looks at more than {MAX_WORK} vertices and edges here. That is too many to list."
		));
	}

	let mut rows = Rows::new(&["step", "pop", "g", "h", "f", "candidates"], most_rows);
	for (number, (v, g, changes)) in (1..).zip(log.into_inner().steps) {
		let changes =
			if v == goal { "goal".to_string() } else { list(&changes, changes.len(), most_rows) };
		let [number, g, h, f] =
			[number, g.into(), graph.h(v).into(), f(v, g)].map(|x| x.to_string());
		rows.push(vec![number, graph.names[v].clone(), g, h, f, changes]);
	}
	Ok((rows.text("steps"), path))
}
