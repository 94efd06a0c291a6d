//! The search for the K shortest walks, pop by pop.
use super::cut::Rows;
use super::file::GraphFile;
use super::MAX_WORK;
use crate::explain::trace::adjacency;
use astar_kit::graph_astar::Graph;
use astar_kit::kth_path::k_shortest_walks;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn trace(
	graph: &GraphFile,
	(start, goal): (usize, usize),
	k: usize,
	most_rows: usize,
) -> String {
	let (n, edges) = (graph.names.len(), &graph.edges);
	let reversed: Vec<_> = edges.iter().map(|&(from, to, cost)| (to, from, cost)).collect();
	let to_goal = Graph::new(n, &reversed).distances([goal]);
	let exact_h: Vec<Option<u64>> = (0..n).map(|v| to_goal.get(v)).collect();
	let mut exact = Rows::new(&["vertex", "h", "exact h"], most_rows);
	for (v, distance) in exact_h.iter().enumerate() {
		let distance = distance.map_or("none".to_string(), |distance| distance.to_string());
		exact.push(vec![graph.names[v].clone(), graph.h(v).to_string(), distance]);
	}

	// The plain search may push each edge k times.
	let traced = k.min(MAX_WORK / (edges.len() + 1));
	let pops = pops_of_astar(graph, &exact_h, (start, goal), traced, most_rows);
	let mut text = format!("\n{}\n{}", exact.text("vertices"), pops.text("pops"));

	let lengths = k_shortest_walks(n, edges, start, goal, k);
	if lengths.len() > traced {
		text += &format!("... {} more pops of the goal are not traced\n", lengths.len() - traced);
	}
	let mut words: Vec<String> = lengths.iter().map(u64::to_string).collect();
	if lengths.len() < k {
		words.push("(no more)".to_string());
	}
	format!("{text}\nshortest walks: {}\n", words.join(" "))
}

/// Makes the same pops as `plain_kth`, with a row for each one that counts.
fn pops_of_astar(
	graph: &GraphFile,
	exact_h: &[Option<u64>],
	(start, goal): (usize, usize),
	k: usize,
	most_rows: usize,
) -> Rows {
	let outgoing = adjacency(exact_h.len(), &graph.edges);
	let entry = |v: usize, g: u64| exact_h[v].map(|h| (Reverse(g + h), g, v));
	let mut open = BinaryHeap::from_iter(entry(start, 0));
	let mut pop_count = vec![0; exact_h.len()];
	let mut rows = Rows::new(&["step", "pop", "g", "exact h", "f", ""], most_rows);
	let mut step = 0;
	while let Some((Reverse(f), g, v)) = open.pop() {
		if pop_count[goal] == k {
			break;
		}
		if pop_count[v] == k {
			continue;
		}
		pop_count[v] += 1;
		step += 1;
		let mut row = vec![step.to_string(), graph.names[v].clone()];
		row.extend([g, f - g, f].map(|number| number.to_string()));
		row.push(if v == goal {
			format!("pop {} of the goal", pop_count[v])
		} else {
			String::new()
		});
		rows.push(row);
		open.extend(outgoing[v].iter().filter_map(|&(next, cost)| entry(next, g + cost)));
	}
	rows
}
