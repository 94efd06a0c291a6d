//! - `only_right_and_down` gets WA on `every_direction`.
//! - `starts_on_a_wall` gets WA on `start_on_wall`.
//! - `takes_0_for_a_wall` gets WA on `free_field`.
//! - `sums_in_32_bits` gets WA on `expensive_cells`.
//! - `h_is_manhattan` gets WA on `free_detour`.
//! - `inflated_h` gets WA on `late_detour`.
//! - `closes_when_pushed` gets WA on `two_costs`.
//! - `queued_flag` gets WA on `two_costs`.
//! - `pushes_on_a_tie+runs_to_the_end` gets TLE on `free_field`.
//! - `spfa` gets TLE on `sloping_snake`.
//! - `large_label_last` gets TLE on `sloping_snake`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read_vec;
use mistakes::best_first::{best_first, Moves};
use mistakes::grid::{Grid, SIDES};
use mistakes::{makes, print_or};

fn main() {
	let grid = Grid::read_size();
	let costs: Vec<i64> = read_vec(grid.cells());
	if costs[0] < 0 && !makes("starts_on_a_wall") {
		return println!("-1");
	}
	let least_floor = i64::from(makes("takes_0_for_a_wall"));
	let moves = |cell: usize, _, out: &mut Moves| {
		let floor = grid.around(cell, &SIDES).filter(|&to| costs[to] >= least_floor);
		out.extend(floor.map(|to| (to, costs[to] as u64)));
	};
	let cheapest = costs.iter().filter_map(|&cost| u64::try_from(cost).ok()).min().unwrap_or(0);
	let scale = if makes("h_is_manhattan") { 1 } else { cheapest };
	let goal = grid.cells() - 1;
	let h = |cell: usize| grid.manhattan(cell, goal) * scale;
	print_or(best_first(grid.cells(), &[0], moves, h, |cell| cell == goal).goal_cost(), "-1");
}
