//! - `you_win_ties` gets WA on `tie`.
//! - `sees_one_monster` gets WA on `second_monster`.
//! - `must_move` gets WA on `one_cell`.
//! - `closes_when_pushed` gets WA on `found_twice`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use mistakes::best_first::{best_first, Moves};
use mistakes::grid::{find, Grid, SIDES};
use mistakes::makes;

fn main() {
	let grid = Grid::read_size();
	let map = grid.read_map();
	let you = find(&map, b'A');
	let mut monsters: Vec<usize> = (0..map.len()).filter(|&cell| map[cell] == b'M').collect();
	if makes("sees_one_monster") {
		monsters.truncate(1);
	}
	let steps = |cell: usize, _, out: &mut Moves| {
		out.extend(grid.around(cell, &SIDES).filter(|&to| map[to] != b'#').map(|to| (to, 1)));
	};
	let danger = best_first(map.len(), &monsters, steps, |_| 0, |_| false).cost;

	let lead = if makes("you_win_ties") { 0 } else { 1 };
	let safe_steps = |cell: usize, g: u64, out: &mut Moves| {
		steps(cell, g, out);
		out.retain(|&(to, _)| g + 1 + lead <= danger[to]);
	};
	let to_border = |cell: usize| {
		let (up, left) = grid.gaps(cell, 0);
		let (down, right) = grid.gaps(cell, map.len() - 1);
		up.min(left).min(down).min(right)
	};
	let is_exit = |cell: usize| to_border(cell) == 0 && !(cell == you && makes("must_move"));
	match best_first(map.len(), &[you], safe_steps, to_border, is_exit).path() {
		Some(path) => println!("YES\n{}\n{}", path.len() - 1, grid.letters(&path)),
		None => println!("NO"),
	}
}
