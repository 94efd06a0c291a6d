//! - `depth_first` gets WA on `lures`.
//! - `starts_on_a_wall` gets WA on `start_on_wall`.
//! - `rows_wrap` gets WA on `rows_wrap`.
//! - `never_goes_up` gets WA on `every_direction`.
//! - `counts_in_16_bits` gets WA on `snake`.
//! - `doubled_h` gets WA on `many_lures`.
//! - `inflated_h` gets WA on `late_detour`.
//! - `closes_when_pushed` gets WA on `many_lures`.
//! - `queued_flag` gets WA on `random`.
//! - `queues_on_a_tie` gets TLE on `open_field`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read_vec;
use mistakes::grid::{Grid, SIDES};
use mistakes::unit_cost::{count_moves, shortest_path};
use mistakes::{makes, print_or};

fn main() {
	let grid = Grid::read_size();
	let wall: Vec<u8> = read_vec(grid.cells());
	if wall[0] == 1 && !makes("starts_on_a_wall") {
		return println!("-1");
	}
	let moves = |&cell: &usize| grid.around(cell, &SIDES).filter(|&to| wall[to] == 0).collect();
	let h = |&cell: &usize| grid.manhattan(cell, grid.cells() - 1);
	let mut answer = count_moves(shortest_path(0, moves, h));
	if makes("counts_in_16_bits") {
		answer = answer.map(|moves| moves as u16 as usize);
	}
	print_or(answer, "-1");
}
