//! - `rows_wrap` gets WA on `rows_wrap`.
//! - `h_is_the_whole_sum` gets WA on `two_at_once`.
//! - `closes_when_pushed` gets WA on `found_twice`.
//! - `queued_flag` gets WA on `pushed_twice`.
//! - `remembers_nothing` gets TLE on `reversed`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read;
use mistakes::grid::{Grid, SIDES};
use mistakes::unit_cost::{count_moves, shortest_path};
use mistakes::{makes, print_or};

const GRID: Grid = Grid { rows: 3, cols: 3 };

fn swaps(numbers: &[u8; 9]) -> Vec<[u8; 9]> {
	let mut grids = Vec::new();
	for cell in 0..9 {
		for other in GRID.around(cell, &SIDES[..2]) {
			let mut next = *numbers;
			next.swap(cell, other);
			grids.push(next);
		}
	}
	grids
}

fn h(numbers: &[u8; 9]) -> u64 {
	let sum: u64 = (0..9).map(|cell| GRID.manhattan(cell, numbers[cell] as usize - 1)).sum();
	sum.div_ceil(if makes("h_is_the_whole_sum") { 1 } else { 2 })
}

fn main() {
	print_or(count_moves(shortest_path([0; 9].map(|_| read()), swaps, h)), "-1");
}
