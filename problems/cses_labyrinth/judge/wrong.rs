//! - `depth_first` gets WA on `tiny`.
//! - `prints_the_route_backward` gets WA on `tiny`.
//! - `rows_wrap` gets WA on `rows_wrap`.
//! - `inflated_h` gets WA on `late_detour`.
//! - `closes_when_pushed` gets WA on `many_lures`.
//! - `queued_flag` gets WA on `random`.
//! - `marks_when_popped` gets TLE on `open_field`.
//! - `copies_the_path` gets TLE on `snake`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use mistakes::grid::{find, Grid, SIDES};
use mistakes::makes;
use mistakes::unit_cost::shortest_path;

fn main() {
	let grid = Grid::read_size();
	let map = grid.read_map();
	let goal = find(&map, b'B');
	let moves = |&cell: &usize| grid.around(cell, &SIDES).filter(|&to| map[to] != b'#').collect();
	let h = |&cell: &usize| grid.manhattan(cell, goal);
	let Some(path) = shortest_path(find(&map, b'A'), moves, h) else { return println!("NO") };
	let mut letters = grid.letters(&path);
	if makes("prints_the_route_backward") {
		letters = letters.chars().rev().collect();
	}
	println!("YES\n{}\n{letters}", letters.len());
}
