//! - `skips_the_tree_edge_by_its_end` gets WA on `parallel_edges`.
//! - `builds_heaps_by_distance` gets WA on `free_edges`.
//! - `lengths_as_floats` gets WA on `long_ring`.
//! - `closes_when_pushed` gets WA on `tiny`.
//! - `never_balances_a_heap` gets TLE on `rising_sidetracks`.
//! - `queued_flag` gets TLE on `nested_detours`.
//! - `large_label_last` gets TLE on `hub_and_decoy`.
//! - `large_label_last+small_label_first` gets TLE on `nested_detours`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read;
use mistakes::best_first::{Tree, FAR};
use mistakes::makes;
use mistakes::walks::Graph;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A persistent leftist heap of sidetracks, which are never freed.
type Heap = Option<&'static Node>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Sidetrack {
	extra: u64,
	to: usize,
}

struct Node {
	least: Sidetrack,
	rank: u32,
	children: [Heap; 2],
}

fn with(heap: Heap, new: Sidetrack) -> Heap {
	let rank = |heap: Heap| heap.map_or(0, |node| node.rank);
	let (least, mut children) = match heap {
		Some(top) if top.least < new => (top.least, [top.children[0], with(top.children[1], new)]),
		_ => (new, [heap, None]),
	};
	if rank(children[0]) < rank(children[1]) && !makes("never_balances_a_heap") {
		children.reverse();
	}
	Some(Box::leak(Box::new(Node { least, rank: rank(children[1]) + 1, children })))
}

fn sidetrack_heaps(graph: &Graph, tree: &Tree, t: usize) -> Vec<Heap> {
	let h = &tree.cost;
	let mut children = vec![Vec::new(); h.len()];
	for v in (0..h.len()).filter(|&v| v != t && h[v] != FAR) {
		children[tree.parent[v]].push(v);
	}
	let mut order = vec![t];
	for i in 0..h.iter().filter(|&&cost| cost != FAR).count() {
		order.extend_from_slice(&children[order[i]]);
	}
	if makes("builds_heaps_by_distance") {
		order.sort_by_key(|&v| (h[v], v));
	}
	let mut heaps = vec![None; h.len()];
	for v in order {
		heaps[v] = heaps[tree.parent[v]];
		let mut has_skipped = false;
		for &(to, cost) in graph.outgoing[v].iter().filter(|edge| h[edge.0] != FAR) {
			let extra = (cost + h[to]).saturating_sub(h[v]);
			let is_tree_edge =
				(extra == 0 && !has_skipped) || makes("skips_the_tree_edge_by_its_end");
			if v != t && to == tree.parent[v] && is_tree_edge {
				has_skipped = true;
			} else {
				heaps[v] = with(heaps[v], Sidetrack { extra, to });
			}
		}
	}
	heaps
}

fn main() {
	let (n, m, s, t, k): (_, _, usize, _, _) = (read(), read(), read(), read(), read());
	let graph = Graph::read(n, m, read);
	let tree = graph.ways_to(t);
	let heaps = sidetrack_heaps(&graph, &tree, t);

	// The heap of open walks holds places in this list.
	let mut nodes = vec![with(None, Sidetrack { extra: 0, to: s }).unwrap()];
	let mut open = BinaryHeap::new();
	if tree.cost[s] != FAR {
		open.push(Reverse((tree.cost[s], 0)));
	}
	let mut output = String::new();
	for _ in 0..k {
		let Some(Reverse((length, i))) = open.pop() else {
			output += "-1\n";
			continue;
		};
		let shown = if makes("lengths_as_floats") { length as f64 as u64 } else { length };
		output += &format!("{shown}\n");
		let Node { least, children: [left, right], .. } = *nodes[i];
		let without = length - least.extra;
		for (base, heap) in [(length, heaps[least.to]), (without, left), (without, right)] {
			if let Some(node) = heap {
				open.push(Reverse((base + node.least.extra, nodes.len())));
				nodes.push(node);
			}
		}
	}
	print!("{output}");
}
