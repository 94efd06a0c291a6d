//! - `a_move_fixes_two_pairs` gets WA on `three_moves`.
//! - `stops_before_the_limit` gets WA on `reversed`.
//! - `closes_when_pushed` gets WA on `reversed`.
//! - `no_heuristic` gets TLE on `random`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read;
use mistakes::unit_cost::{count_moves, deepen};
use mistakes::{makes, print_or};

/// Book 0 comes first. The books after the n-th are in order, and no move takes them.
type Shelf = [u8; 17];

fn exchanges(shelf: &Shelf, n: usize) -> Vec<Shelf> {
	let mut shelves = Vec::new();
	for first in 1..=n {
		for last in first + 1..=n {
			let mut next = *shelf;
			for _ in first..last {
				next[first..=last].rotate_left(1);
				shelves.push(next);
			}
		}
	}
	shelves
}

fn h(shelf: &Shelf) -> u64 {
	let wrong_pairs = shelf.windows(2).filter(|pair| pair[1] != pair[0] + 1).count() as u64;
	wrong_pairs.div_ceil(if makes("a_move_fixes_two_pairs") { 2 } else { 3 })
}

fn main() {
	for _ in 0..read::<usize>() {
		let n: usize = read();
		let mut start: Shelf = std::array::from_fn(|place| place as u8);
		start[1..=n].fill_with(read);
		print_or(count_moves(deepen(start, |shelf| exchanges(shelf, n), h, 4)), "5 or more");
	}
}
