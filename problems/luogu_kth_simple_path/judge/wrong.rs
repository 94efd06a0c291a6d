//! - `ranks_walks+one_h_for_all_paths` gets WA on `walk_is_no_path`.
//! - `compares_paths_as_text` gets WA on `two_digits`.
//! - `breaks_ties_by_size` gets WA on `order_from_a`.
//! - `inflated_h` gets WA on `tiny`.
//! - `closes_when_pushed` gets WA on `sparse`.
//! - `one_h_for_all_paths` gets TLE on `misleading_h`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read;
use mistakes::best_first::{best_first, Moves, FAR};
use mistakes::walks::Graph;
use mistakes::{makes, print_or, priority};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn text(path: &[usize]) -> String {
	path.iter().map(usize::to_string).collect::<Vec<_>>().join("-")
}

/// Paths of equal length are ordered by this key, and then by their vertices.
fn tie_key(path: &[usize]) -> (usize, String) {
	let size = if makes("breaks_ties_by_size") { path.len() } else { 0 };
	(size, if makes("compares_paths_as_text") { text(path) } else { String::new() })
}

fn main() {
	let (n, m, k, a, b): (_, _, usize, _, _) = (read(), read(), read(), read(), read());
	let graph = Graph::read(n, m, read);
	let h_avoiding = |used: &[usize]| {
		let moves = |v: usize, _, out: &mut Moves| {
			out.extend(graph.incoming[v].iter().filter(|edge| !used.contains(&edge.0)));
		};
		best_first(n + 1, &[b], moves, |_| 0, |_| false).cost
	};
	let first_h = h_avoiding(&[]);
	let mut found = Vec::new();
	let mut open = BinaryHeap::from([Reverse((0, tie_key(&[a]), vec![a], 0))]);
	while found.len() < k {
		let Some(Reverse((_, _, path, g))) = open.pop() else { break };
		let last = path[path.len() - 1];
		if last == b {
			found.push(text(&path));
			continue;
		}
		let h = if makes("one_h_for_all_paths") { first_h.clone() } else { h_avoiding(&path) };
		for &(to, cost) in &graph.outgoing[last] {
			if h[to] != FAR && (!path.contains(&to) || makes("ranks_walks")) {
				let longer = [&path[..], &[to]].concat();
				open.push(Reverse((priority(g + cost, h[to]), tie_key(&longer), longer, g + cost)));
			}
		}
	}
	print_or(found.get(k - 1), "No");
}
