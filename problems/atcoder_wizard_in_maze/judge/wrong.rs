//! - `walks_diagonally` gets WA on `diagonal`.
//! - `rows_wrap` gets WA on `rows_wrap`.
//! - `h_is_a_distance` gets WA on `long_walk`.
//! - `closes_when_pushed` gets WA on `walk_round`.
//! - `queued_flag` gets WA on `long_walk`.
//! - `spfa` gets TLE on `snake`.
//! - `large_label_last` gets TLE on `closed_rooms`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use mistakes::best_first::{best_first, Moves};
use mistakes::grid::Grid;
use mistakes::{makes, print_or};

fn main() {
	let grid = Grid::read_size();
	let (start, goal) = (grid.read_cell(1), grid.read_cell(1));
	let map = grid.read_map();
	let longest_walk_squared = if makes("walks_diagonally") { 2 } else { 1 };
	let moves = |cell: usize, _, out: &mut Moves| {
		for down in -2..=2 {
			for right in -2..=2 {
				let warps = u64::from(down * down + right * right > longest_walk_squared);
				let floor = grid.step(cell, (down, right)).filter(|&to| map[to] == b'.');
				out.extend(floor.map(|to| (to, warps)));
			}
		}
	};
	let h = |cell: usize| if makes("h_is_a_distance") { grid.manhattan(cell, goal) / 4 } else { 0 };
	print_or(best_first(grid.cells(), &[start], moves, h, |cell| cell == goal).goal_cost(), "-1");
}
