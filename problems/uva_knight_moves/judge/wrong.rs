//! - `depth_first` gets WA on `tiny`.
//! - `keeps_the_last_marks` gets WA on `tiny`.
//! - `h_is_manhattan` gets WA on `every_pair`.
//! - `closes_when_pushed` gets WA on `every_pair`.
//! - `queued_flag` gets WA on `every_pair`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::{read, try_read};
use mistakes::grid::{Grid, JUMPS};
use mistakes::makes;
use mistakes::unit_cost::{count_moves, shortest_path};
use std::cell::Cell;

const BOARD: Grid = Grid { rows: 8, cols: 8 };

fn number(square: &str) -> usize {
	usize::from((square.as_bytes()[0] - b'a') * 8 + square.as_bytes()[1] - b'1')
}

fn main() {
	let is_marked = vec![Cell::new(false); 64];
	let jumps = |&square: &usize| {
		is_marked[square].set(makes("keeps_the_last_marks"));
		BOARD.around(square, &JUMPS).filter(|&to| !is_marked[to].get()).collect()
	};
	let reach = if makes("h_is_manhattan") { 1 } else { 3 };
	while let Some(from) = try_read::<String>() {
		let to: String = read();
		let h = |&square: &usize| {
			let steps = BOARD.manhattan(square, number(&to));
			(steps / reach).max(steps.min(1))
		};
		let moves = count_moves(shortest_path(number(&from), jumps, h)).unwrap_or(0);
		println!("To get from {from} to {to} takes {moves} knight moves.");
	}
}
