//! - `counts_the_empty_walk` gets WA on `no_edges`.
//! - `ends_at_the_goal` gets WA on `past_the_goal`.
//! - `expands_once` gets WA on `tiny`.
//! - `h_is_from_the_goal` gets WA on `tiny`.
//! - `inflated_h` gets WA on `streets`.
//! - `closes_when_pushed` gets WA on `tiny`.
//! - `no_heuristic` gets TLE on `far_goal`.
//! - `no_cap_on_pops` gets TLE on `doubled_edges`.
//! - `no_cap_on_pops+follows_dead_cycles` gets TLE on `dead_cycles`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read;
use mistakes::walks::Graph;
use mistakes::{makes, print_or};

fn main() {
	let graph = Graph::read(read(), read(), read);
	let (s, t, mut k): (usize, usize, usize) = (read(), read(), read());
	if s == t && !makes("counts_the_empty_walk") {
		k += 1;
	}
	print_or(graph.walks(s, t, k).get(k - 1), "-1");
}
