//! - `counts_a_length_once` gets WA on `last_route`.
//! - `prints_no_minus_one` gets WA on `one_route_short`.
//! - `drops_parallel_edges` gets WA on `tiny`.
//! - `inflated_h` gets WA on `gentle`.
//! - `closes_when_pushed` gets WA on `gentle`.
//! - `no_cap_on_pops` gets TLE on `equal_trails`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read;
use mistakes::walks::Graph;
use mistakes::{makes, print_or};

fn main() {
	let (n, m, k) = (read(), read(), read());
	let lengths = Graph::read(n, m, read).walks(n, 1, k);
	let lines = if makes("prints_no_minus_one") { lengths.len() } else { k };
	for i in 0..lines {
		print_or(lengths.get(i), "-1");
	}
}
