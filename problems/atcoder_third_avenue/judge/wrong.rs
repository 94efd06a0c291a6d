//! - `forgets_z` gets WA on `every_letter`.
//! - `must_jump` gets WA on `walk_past`.
//! - `h_is_manhattan` gets WA on `behind_you`.
//! - `inflated_h` gets WA on `late_detour`.
//! - `closes_when_pushed` gets WA on `no_letters`.
//! - `queued_flag` gets WA on `pushed_twice`.
//! - `lists_a_letter_again` gets TLE on `one_letter`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use mistakes::best_first::{best_first, Moves, FAR};
use mistakes::grid::{find, Grid, SIDES};
use mistakes::{makes, print_or};

fn main() {
	let grid = Grid::read_size();
	let map = grid.read_map();
	let goal = find(&map, b'G');
	let last_letter = if makes("forgets_z") { b'y' } else { b'z' };
	let mut cells_of = vec![Vec::new(); 256];
	for cell in (0..map.len()).filter(|&cell| (b'a'..=last_letter).contains(&map[cell])) {
		cells_of[map[cell] as usize].push(cell);
	}
	let mut best_jump = [FAR; 256];
	let moves = |cell: usize, g: u64, out: &mut Moves| {
		let letter = map[cell] as usize;
		if g < best_jump[letter] || makes("lists_a_letter_again") {
			best_jump[letter] = g;
			out.extend(cells_of[letter].iter().map(|&to| (to, 1)));
		}
		if out.is_empty() || !makes("must_jump") {
			out.extend(grid.around(cell, &SIDES).filter(|&to| map[to] != b'#').map(|to| (to, 1)));
		}
	};
	let by_jump = cells_of.iter().flatten().map(|&cell| 1 + grid.manhattan(cell, goal)).min();
	let most_h = if makes("h_is_manhattan") { FAR } else { by_jump.unwrap_or(FAR) };
	let h = |cell: usize| grid.manhattan(cell, goal).min(most_h);
	let tree = best_first(grid.cells(), &[find(&map, b'S')], moves, h, |cell| cell == goal);
	print_or(tree.goal_cost(), "-1");
}
