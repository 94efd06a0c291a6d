//! - `h_counts_the_gap` gets WA on `fifteen`.
//! - `stops_before_the_limit` gets WA on `fifteen`.
//! - `passes_the_limit` gets WA on `sixteen`.
//! - `closes_when_pushed` gets WA on `found_twice`.
//! - `queued_flag` gets WA on `pushed_twice`.
//! - `no_heuristic` gets TLE on `far`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read;
use mistakes::grid::{find, Grid, JUMPS};
use mistakes::unit_cost::{count_moves, deepen};
use mistakes::{makes, print_or};

type Board = [u8; 25];

const GRID: Grid = Grid { rows: 5, cols: 5 };
const GOAL: &Board = b"111110111100*110000100000";

fn jumps(board: &Board) -> Vec<Board> {
	let gap = find(board, b'*');
	let mut boards = Vec::new();
	for cell in GRID.around(gap, &JUMPS) {
		boards.push(*board);
		boards.last_mut().unwrap().swap(gap, cell);
	}
	boards
}

fn h(board: &Board) -> u64 {
	let counts = |piece: u8| piece != b'*' || makes("h_counts_the_gap");
	(0..25).filter(|&cell| board[cell] != GOAL[cell] && counts(board[cell])).count() as u64
}

fn main() {
	for _ in 0..read::<usize>() {
		let start = GRID.read_map().try_into().unwrap();
		print_or(count_moves(deepen(start, jumps, h, 15)), "-1");
	}
}
