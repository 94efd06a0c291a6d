//! - `takes_a_bound_both_ways` gets WA on `one_way_streets`.
//! - `sums_in_32_bits` gets WA on `expensive_roads`.
//! - `inflated_h` gets WA on `expensive_town`.
//! - `closes_when_pushed` gets WA on `detours`.
//! - `queued_flag` gets WA on `one_way_streets`.
//! - `no_heuristic` gets TLE on `highway`.
//! - `queued_flag+runs_to_the_end` gets TLE on `nested_detours`.
//! - `large_label_last` gets TLE on `hub_and_decoy`.
//! - `large_label_last+small_label_first` gets TLE on `nested_detours`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read;
use mistakes::best_first::{search_graph, FAR};
use mistakes::walks::Graph;
use mistakes::{makes, print_or};

fn main() {
	let (n, m, trips): (usize, usize, usize) = (read(), read(), read());
	let graph = Graph::read(n, m, read);
	let to_landmarks = [0, n / 2, n - 1].map(|landmark| graph.ways_to(landmark).cost);
	for _ in 0..trips {
		let (s, t): (usize, usize) = (read(), read());
		let h = |v: usize| {
			let mut h = 0;
			for costs in to_landmarks.iter().filter(|costs| costs[v].max(costs[t]) != FAR) {
				if costs[v] > costs[t] || makes("takes_a_bound_both_ways") {
					h = h.max(costs[v].abs_diff(costs[t]));
				}
			}
			h
		};
		print_or(search_graph(&graph.outgoing, s, Some(t), h).goal_cost(), "-1");
	}
}
