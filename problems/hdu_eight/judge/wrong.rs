//! The judge takes any solution, so a mistake that only makes one longer does not fail.
//!
//! - `names_the_move_of_the_tile` gets WA on `tiny`.
//! - `skips_a_solved_board` gets WA on `solved`.
//! - `no_heuristic` gets TLE on `random`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::try_read;
use mistakes::makes;
use mistakes::tiles::{board_of, Puzzle};
use mistakes::unit_cost::shortest_path;

fn main() {
	let puzzle = Puzzle::in_order(3, 3);
	let tokens = std::iter::from_fn(try_read::<String>);
	let tiles: Vec<u8> = tokens.map(|token| token.parse().unwrap_or(0)).collect();
	for start in tiles.chunks(9).map(|tiles| board_of(tiles.to_vec())) {
		if !puzzle.is_solvable(&start) {
			println!("unsolvable");
			continue;
		}
		let path = shortest_path(start, |board| puzzle.slides(board), |board| puzzle.h(board));
		let mut path = path.unwrap();
		let mut letters = puzzle.letters(&path);
		if makes("names_the_move_of_the_tile") {
			path.reverse();
			letters = puzzle.letters(&path).chars().rev().collect();
		}
		if !(letters.is_empty() && makes("skips_a_solved_board")) {
			println!("{}", letters.to_lowercase());
		}
	}
}
