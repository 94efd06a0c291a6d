//! - `closes_when_pushed` gets WA on `detours`.
//! - `stops_when_the_goal_is_pushed` gets WA on `tiny`.
//! - `two_way_edges` gets WA on `one_way`.
//! - `sums_in_32_bits` gets WA on `expensive_edges`.
//! - `queued_flag` gets WA on `nested_detours`.
//! - `pushes_on_a_tie` gets TLE on `unit_grid`.
//! - `expands_stale_entries` gets TLE on `hub`.
//! - `spfa` gets TLE on `hub`.
//! - `queued_flag+runs_to_the_end` gets TLE on `nested_detours`.
//! - `large_label_last` gets TLE on `hub_and_decoy`.
//! - `large_label_last+small_label_first` gets TLE on `nested_detours`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read;
use mistakes::best_first::search_graph;
use mistakes::walks::Graph;

fn main() {
	let (n, m, s, t) = (read(), read(), read(), read());
	let tree = search_graph(&Graph::read(n, m, read).outgoing, s, Some(t), |_| 0);
	let Some(path) = tree.path() else { return println!("-1") };
	let edges: Vec<String> = path.windows(2).map(|it| format!("{} {}", it[0], it[1])).collect();
	println!("{} {}\n{}", tree.cost[t], edges.len(), edges.join("\n"));
}
