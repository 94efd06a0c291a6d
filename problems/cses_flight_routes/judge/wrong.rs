//! - `ends_at_the_goal` gets WA on `past_the_goal`.
//! - `counts_a_length_once` gets WA on `equal_prices`.
//! - `no_heuristic+caps_pushes` gets WA on `tiny`.
//! - `sums_in_32_bits` gets WA on `expensive_flights`.
//! - `inflated_h` gets WA on `expensive_flights`.
//! - `closes_when_pushed` gets WA on `tiny`.
//! - `no_heuristic+no_cap_on_pops` gets TLE on `cheap_cycles`.
//! - `scans_every_edge` gets TLE on `long_ring`.
//! - `queued_flag` gets TLE on `nested_detours`.
//! - `large_label_last` gets TLE on `hub_and_decoy`.
//! - `large_label_last+small_label_first` gets TLE on `nested_detours`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read;
use mistakes::walks::Graph;

fn main() {
	let (n, m, k) = (read(), read(), read());
	let prices = Graph::read(n, m, read).walks(1, n, k);
	println!("{}", prices.iter().map(u64::to_string).collect::<Vec<_>>().join(" "));
}
