//! - `refuses_an_exact_fit` gets WA on `exact_fit`.
//! - `cuts_a_float_down` gets WA on `scaled_budget`.
//! - `keeps_six_decimals` gets WA on `narrow_miss`.
//! - `walks_on_from_n` gets WA on `ends_at_goal`.
//! - `inflated_h` gets WA on `many_walks`.
//! - `closes_when_pushed` gets WA on `tiny`.
//! - `pushes_every_edge` gets TLE on `long_walks`.
//! - `queued_flag` gets TLE on `nested_detours`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read;
use mistakes::best_first::FAR;
use mistakes::walks::Graph;
use mistakes::{makes, priority};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn read_energy() -> u64 {
	let units = read::<f64>() * if makes("keeps_six_decimals") { 1e6 } else { 1e8 };
	(if makes("cuts_a_float_down") { units } else { units.round() }) as u64
}

fn main() {
	let (n, m, mut budget) = (read(), read(), read_energy());
	let mut graph = Graph::read(n, m, read_energy);
	if !makes("walks_on_from_n") {
		graph.outgoing[n].clear();
	}
	let h = graph.ways_to(n).cost;
	graph.add(0, 1, 0);
	let mut lists = graph.outgoing;
	for list in &mut lists {
		list.retain(|&(to, _)| h[to] != FAR);
		list.sort_by_key(|&(to, cost)| priority(cost, h[to]));
	}

	// An entry is a walk of length g to v, and then the i-th best edge from v.
	let entry = |g: u64, v: usize, i: usize| {
		let &(to, cost) = lists[v].get(i)?;
		Some((Reverse(priority(g + cost, h[to])), g, v, i))
	};
	let pushes_every_edge = makes("pushes_every_edge");
	let mut open: BinaryHeap<_> = entry(0, 0, 0).into_iter().collect();
	let mut count = 0;
	while let Some((_, g, v, i)) = open.pop() {
		let (to, cost) = lists[v][i];
		let length = g + cost + h[to];
		if length > budget || (length == budget && makes("refuses_an_exact_fit")) {
			break;
		}
		if to == n {
			budget -= length;
			count += 1;
		}
		if pushes_every_edge {
			open.extend((0..).map_while(|i| entry(g + cost, to, i)));
		} else {
			open.extend(entry(g, v, i + 1));
			open.extend(entry(g + cost, to, 0));
		}
	}
	println!("{count}");
}
