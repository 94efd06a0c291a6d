//! - `cuts_corners` gets WA on `cut_corner`.
//! - `rounds_the_diagonal` gets WA on `long_diagonal`.
//! - `starts_on_a_wall` gets WA on `one_wall`.
//! - `h_is_manhattan` gets WA on `lures_8`.
//! - `inflated_h` gets WA on `late_detour`.
//! - `closes_when_pushed` gets WA on `lures_octile`.
//! - `no_heuristic+closes_when_pushed` gets WA on `lures_octile`.
//! - `queued_flag` gets WA on `lures_octile`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read;
use mistakes::best_first::{best_first, Moves};
use mistakes::grid::{Grid, SIDES};
use mistakes::{makes, print_or};

const STEP: u64 = 1_000_000_000_000;

fn main() {
	let grid = Grid::read_size();
	let rule: String = read();
	let map = grid.read_map();
	let root_two = if makes("rounds_the_diagonal") { 1_414_213_600_000 } else { 1_414_213_562_373 };
	let diagonal = match rule.as_str() {
		"4" => 2 * STEP,
		"8" => STEP,
		_ => root_two,
	};
	let free_cell = |cell: usize, step| grid.step(cell, step).filter(|&to| map[to] == b'.');
	let moves = |cell: usize, _, out: &mut Moves| {
		out.extend(SIDES.iter().filter_map(|&step| free_cell(cell, step)).map(|to| (to, STEP)));
		for (down, right) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
			let free_sides = [(down, 0), (0, right)].map(|step| free_cell(cell, step));
			let needed = if makes("cuts_corners") { 1 } else { 2 };
			if rule == "8" || (rule == "octile" && free_sides.iter().flatten().count() >= needed) {
				out.extend(free_cell(cell, (down, right)).map(|to| (to, diagonal)));
			}
		}
	};
	let diagonal_in_h = if makes("h_is_manhattan") { 2 * STEP } else { diagonal };
	let decimals = if rule == "octile" { 6 } else { 0 };
	for _ in 0..read::<usize>() {
		let (start, goal) = (grid.read_cell(0), grid.read_cell(0));
		if map[start] != b'.' && !makes("starts_on_a_wall") {
			println!("-1");
			continue;
		}
		let h = |cell: usize| {
			let (down, across) = grid.gaps(cell, goal);
			down.min(across) * diagonal_in_h + down.abs_diff(across) * STEP
		};
		let cost = best_first(grid.cells(), &[start], moves, h, |cell| cell == goal).goal_cost();
		print_or(cost.map(|cost| format!("{:.decimals$}", cost as f64 / STEP as f64)), "-1");
	}
}
