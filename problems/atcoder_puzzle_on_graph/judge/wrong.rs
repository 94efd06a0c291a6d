//! - `one_way_edges` gets WA on `tiny`.
//! - `depth_first` gets WA on `eight_puzzle`.
//! - `closes_when_pushed` gets WA on `found_twice`.
//! - `queued_flag` gets WA on `pushed_twice`.
//! - `remembers_nothing` gets TLE on `no_way`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read;
use mistakes::unit_cost::{count_moves, shortest_path};
use mistakes::{makes, print_or};

/// The vertex of each piece. The empty vertex comes first.
type Places = [u8; 9];

fn main() {
	let mut edges: Vec<(u8, u8)> = (0..read::<usize>()).map(|_| (read(), read())).collect();
	if !makes("one_way_edges") {
		edges.extend(edges.clone().into_iter().map(|(u, v)| (v, u)));
	}
	let mut start = [0; 9];
	start[1..].fill_with(read);
	start[0] = (1..=9).find(|vertex| !start.contains(vertex)).unwrap();

	let slides = |places: &Places| {
		let slide = |&(empty, from): &(u8, u8)| {
			let mut next = places.map(|place| if place == from { empty } else { place });
			next[0] = from;
			next
		};
		edges.iter().filter(|edge| edge.0 == places[0]).map(slide).collect()
	};
	let misplaced = |places: &Places| (1..9).filter(|&i| places[i] != i as u8).count() as u64;
	print_or(count_moves(shortest_path(start, slides, misplaced)), "-1");
}
