//! The judge takes up to 50 moves, so a mistake that makes a solution a little longer does not fail.
//!
//! - `parity_ignores_the_row` gets WA on `shallow`.
//! - `keeps_the_last_moves` gets WA on `shallow`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read;
use mistakes::makes;
use mistakes::tiles::Puzzle;
use mistakes::unit_cost::deepen;

fn main() {
	let puzzle = Puzzle::in_order(4, 4);
	let mut letters = String::new();
	for _ in 0..read::<usize>() {
		let start = puzzle.read_board();
		if !puzzle.is_solvable(&start) {
			println!("This puzzle is not solvable.");
			continue;
		}
		if !makes("keeps_the_last_moves") {
			letters.clear();
		}
		// A wrong parity rule would make the search run to its limit, and this limit ends it soon.
		let limit = puzzle.h(&start) as usize + 16;
		let path = deepen(start, |board| puzzle.slides(board), |board| puzzle.h(board), limit);
		letters += &puzzle.letters(&path.unwrap_or_default());
		println!("{letters}");
	}
}
