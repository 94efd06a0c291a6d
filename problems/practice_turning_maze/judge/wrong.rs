//! - `starts_facing_right` gets WA on `any_heading`.
//! - `turns_one_way` gets WA on `tiny`.
//! - `joins_any_headings` gets WA on `tiny`.
//! - `sums_in_32_bits` gets WA on `expensive_turns`.
//! - `inflated_h` gets WA on `late_detour`.
//! - `closes_when_pushed` gets WA on `found_twice`.
//! - `queued_flag` gets WA on `pushed_twice`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read;
use mistakes::best_first::{best_first, Moves, FAR};
use mistakes::grid::{find, Grid, SIDES};
use mistakes::{makes, stored};

/// A state is `cell * 4 + heading`.
fn main() {
	let grid = Grid::read_size();
	let turn: u64 = read();
	let map = grid.read_map();
	let (start, goal) = (find(&map, b'S'), find(&map, b'G'));
	let turns: &[usize] = if makes("turns_one_way") { &[1] } else { &[1, 3] };
	let moves = |state: usize, _, out: &mut Moves| {
		let (cell, heading) = (state / 4, state % 4);
		out.extend(turns.iter().map(|by| (cell * 4 + (heading + by) % 4, turn)));
		let ahead = grid.step(cell, SIDES[heading]).filter(|&to| map[to] != b'#');
		out.extend(ahead.map(|to| (to * 4 + heading, 1)));
	};
	let headings = if makes("starts_facing_right") { 1 } else { 4 };
	let states_at = |cell: usize| Vec::from_iter(cell * 4..cell * 4 + headings);

	let h = |state: usize| grid.manhattan(state / 4, goal);
	let tree = best_first(map.len() * 4, &states_at(start), moves, h, |state| state / 4 == goal);
	let Some(best) = tree.goal_cost() else { return println!("-1") };

	let costs_from =
		|cell| best_first(map.len() * 4, &states_at(cell), moves, |_| 0, |_| false).cost;
	let (there, back) = (costs_from(start), costs_from(goal));
	let is_on_best_route = |state: usize| {
		let any_heading = *back[state / 4 * 4..][..4].iter().min().unwrap();
		let rest = if makes("joins_any_headings") { any_heading } else { back[state ^ 2] };
		there[state] != FAR && rest != FAR && stored(there[state] + rest) == best
	};
	let cells = (0..map.len()).filter(|&cell| states_at(cell).into_iter().any(is_on_best_route));
	println!("{best} {}", cells.count());
}
