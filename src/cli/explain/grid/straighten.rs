//! Chooses among equally good paths, because a needless zigzag looks like a bug.
use super::map::Map;
use crate::explain::trace::Trace;

/// One path to a cell. Its parent is an index into the list of nodes.
#[derive(Clone, Copy)]
struct Node {
	cell: usize,
	cost: u64,
	diagonals: usize,
	parent: usize,
}

/// The first node of the list stands for "no path", and any real path is better.
const NO_PATH: usize = 0;

/// Repeats the expansions of `trace`. Of two paths to a cell that cost the same, it keeps the one
/// with fewer diagonal moves. The order of the expansions and the cost of the path do not change.
pub fn straighten(grid: &Map, trace: &mut Trace, steps: impl Fn(usize, &mut Vec<(usize, u64)>)) {
	let Some((_, path)) = &mut trace.path else { return };
	let start = Node { cell: path[0], cost: 0, diagonals: 0, parent: NO_PATH };
	let goal = path[path.len() - 1];
	let mut nodes = vec![Node { cost: u64::MAX, ..start }, start];
	let mut best = vec![NO_PATH; grid.cells.len()];
	best[start.cell] = nodes.len() - 1;

	let mut successors = Vec::new();
	for &expanded in &trace.expanded {
		let parent = best[expanded];
		steps(expanded, &mut successors);
		for (cell, step_cost) in successors.drain(..) {
			let cost = nodes[parent].cost + step_cost;
			let diagonals = nodes[parent].diagonals + usize::from(grid.is_diagonal(expanded, cell));
			let known = nodes[best[cell]];
			if (cost, diagonals) < (known.cost, known.diagonals) {
				best[cell] = nodes.len();
				nodes.push(Node { cell, cost, diagonals, parent });
			}
		}
	}

	path.clear();
	let mut index = best[goal];
	while index != NO_PATH {
		path.push(nodes[index].cell);
		index = nodes[index].parent;
	}
	path.reverse();
}
