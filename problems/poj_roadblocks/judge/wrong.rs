//! - `takes_a_tie` gets WA on `tied_best`.
//! - `one_way_roads` gets WA on `one_road`.
//! - `forgets_a_beaten_best` gets WA on `detours`.
//! - `expands_only_the_best` gets WA on `side_trip`.
//! - `never_returns_to_1` gets WA on `back_to_start`.
//! - `never_leaves_n` gets WA on `past_the_goal`.
//! - `closes_when_pushed` gets WA on `tiny`.
//! - `queued_flag` gets WA on `streets`.
//! - `follows_every_tie` gets TLE on `unit_grid`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read;
use mistakes::best_first::FAR;
use mistakes::makes;
use mistakes::walks::Graph;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Offers a length to a place's two least lengths. Returns whether the place must be pushed.
fn offer([best, second]: &mut [u64; 2], length: u64) -> bool {
	if *second != FAR && makes("closes_when_pushed") {
		return false;
	}
	if length == *best && !makes("takes_a_tie") {
		return makes("follows_every_tie");
	}
	if length >= *second {
		return false;
	}
	if length > *best || !makes("forgets_a_beaten_best") {
		*second = length.max(*best);
	}
	*best = length.min(*best);
	true
}

fn main() {
	let n = read();
	let graph = Graph::read(n, read(), read);
	let mut least = vec![[FAR; 2]; n + 1];
	least[1] = [0, if makes("never_returns_to_1") { 0 } else { FAR }];
	let mut entries = vec![0; n + 1];
	entries[1] = 1;
	let mut open = BinaryHeap::from([Reverse((0, 1))]);
	while let Some(Reverse((g, v))) = open.pop() {
		entries[v] -= 1;
		let longest = least[v][if makes("expands_only_the_best") { 0 } else { 1 }];
		if g > longest || (v == n && makes("never_leaves_n")) {
			continue;
		}
		let roads_back = if makes("one_way_roads") { &[][..] } else { &graph.incoming[v] };
		for &(to, length) in graph.outgoing[v].iter().chain(roads_back) {
			// With the flag, each of the two lengths has at most one entry in the heap.
			if offer(&mut least[to], g + length) && !(entries[to] == 2 && makes("queued_flag")) {
				entries[to] += 1;
				open.push(Reverse((g + length, to)));
			}
		}
	}
	let [_best, second] = least[n];
	if second == FAR {
		println!("-1");
	} else {
		println!("{second}");
	}
}
