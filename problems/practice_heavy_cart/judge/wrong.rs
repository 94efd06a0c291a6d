//! - `need_not_turn` gets WA on `must_turn`.
//! - `starts_along_a_row` gets WA on `first_leg_down`.
//! - `stops_inside_a_leg` gets WA on `short_last_leg`.
//! - `only_right_and_down` gets WA on `every_direction`.
//! - `rows_wrap` gets WA on `tiny`.
//! - `expands_a_cell_once` gets WA on `long_legs`.
//! - `inflated_h` gets WA on `two_roads`.
//! - `closes_when_pushed` gets WA on `long_legs`.
//! - `queued_flag` gets WA on `widest`.
//! - `pushes_on_a_tie` gets TLE on `equal_cells`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read;
use mistakes::best_first::{best_first, Moves};
use mistakes::grid::{Grid, SIDES};
use mistakes::{makes, print_or};

/// A state is `cell * 2 + axis`. The next leg runs along a row if the axis is 0.
fn main() {
	let grid = Grid::read_size();
	let (shortest, longest): (usize, usize) = (read(), read());
	let map = grid.read_map();
	let goal = map.len() - 1;
	let mut is_expanded = vec![false; map.len()];
	let moves = |state: usize, _, out: &mut Moves| {
		if is_expanded[state / 2] && state / 2 != 0 && makes("expands_a_cell_once") {
			return;
		}
		is_expanded[state / 2] = true;
		for side in (0..4).filter(|side| side % 2 == state % 2 || makes("need_not_turn")) {
			let ahead =
				std::iter::successors(Some(state / 2), |&cell| grid.step(cell, SIDES[side]));
			let mut cost = 0;
			for (length, cell) in ahead.enumerate().skip(1).take(longest) {
				cost += u64::from(map[cell] - b'0');
				if length >= shortest || (cell == goal && makes("stops_inside_a_leg")) {
					out.push((cell * 2 + 1 - side % 2, cost));
				}
			}
		}
	};
	let starts: &[usize] = if makes("starts_along_a_row") { &[0] } else { &[0, 1] };
	let h = |state: usize| grid.manhattan(state / 2, goal);
	print_or(best_first(map.len() * 2, starts, moves, h, |state| h(state) == 0).goal_cost(), "-1");
}
