//! - `closes_when_pushed` gets WA on `found_twice`.
//! - `queued_flag` gets WA on `pushed_twice`.
//! - `h_counts_the_blank+never_reopens` gets WA on `blank_counted`.
//! - `doubled_h` gets WA on `tiny`.
//! - `rows_wrap` gets WA on `tiny`.
//! - `reads_a_number` gets RE on `leading_zero`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read;
use mistakes::grid::{find, Grid};
use mistakes::tiles::{board_of, Puzzle};
use mistakes::unit_cost::{count_moves, shortest_path};
use mistakes::{makes, print_or};

fn main() {
	let digits: String = if makes("reads_a_number") { read::<u32>().to_string() } else { read() };
	let start = board_of((0..9).map(|cell| digits.as_bytes()[cell] - b'0'));
	let homes = (b'0'..=b'8').map(|digit| find(b"123804765", digit)).collect();
	let puzzle = Puzzle { grid: Grid { rows: 3, cols: 3 }, homes };
	let path = shortest_path(start, |board| puzzle.slides(board), |board| puzzle.h(board));
	print_or(count_moves(path), "-1");
}
