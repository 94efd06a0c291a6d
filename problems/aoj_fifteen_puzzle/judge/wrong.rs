//! - `parity_ignores_the_row` gets WA on `blank_row`.
//! - `h_counts_the_blank` gets WA on `blank_counted`.
//! - `closes_when_pushed` gets WA on `found_twice`.
//! - `queued_flag` gets WA on `pushed_twice`.
//! - `h_is_misplaced_tiles` gets TLE on `deeper`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use mistakes::print_or;
use mistakes::tiles::Puzzle;
use mistakes::unit_cost::{count_moves, deepen};

fn main() {
	let puzzle = Puzzle::in_order(4, 4);
	let start = puzzle.read_board();
	if !puzzle.is_solvable(&start) {
		return println!("-1");
	}
	let path = deepen(start, |board| puzzle.slides(board), |board| puzzle.h(board), 99);
	print_or(count_moves(path), "-1");
}
