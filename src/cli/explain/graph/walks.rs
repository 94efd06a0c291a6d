//! The search for the K shortest walks, pop by pop.
use super::cut::Rows;
use super::file::GraphFile;
use super::MAX_WORK;
use astar_kit::kth_path::{distances_to, k_shortest_walks};
use astar_kit::plain_kth::watch_walks;

pub fn trace(
	graph: &GraphFile,
	(start, goal): (usize, usize),
	k: usize,
	most_rows: usize,
) -> String {
	let (n, edges) = (graph.names.len(), &graph.edges);
	let mut exact = Rows::new(&["vertex", "h", "exact h"], most_rows);
	for (v, distance) in distances_to(n, edges, goal).into_iter().enumerate() {
		let distance = distance.map_or("none".to_string(), |distance| distance.to_string());
		exact.push(vec![graph.names[v].clone(), graph.h(v).to_string(), distance]);
	}

	// The plain search may push each edge k times.
	let traced = k.min(MAX_WORK / (edges.len() + 1));
	let mut pops = Rows::new(&["step", "pop", "g", "exact h", "f", ""], most_rows);
	let (mut step, mut arrivals) = (0, 0);
	watch_walks(n, edges, (start, goal), traced, |v, g, h| {
		(step, arrivals) = (step + 1, arrivals + usize::from(v == goal));
		let note = if v == goal { format!("pop {arrivals} of the goal") } else { String::new() };
		let [step, g, h, f] = [step, g, h, g + h].map(|number: u64| number.to_string());
		pops.push(vec![step, graph.names[v].clone(), g, h, f, note]);
	});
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
