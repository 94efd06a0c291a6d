//! State: the board.
//! Heuristic: the sum of the tiles' Manhattan distances, without the blank. A move takes one tile
//! one step, so it lowers the sum by at most 1.
use astar_kit::plain_eight::solve;
use astar_kit::plain_input::read_bytes;

fn main() {
	// The board is read as text, because a number would lose a leading 0.
	let mut start = [0; 9];
	for (cell, digit) in read_bytes().into_iter().enumerate() {
		start[cell] = digit - b'0';
	}
	match solve(&start, &[1, 2, 3, 8, 0, 4, 7, 6, 5]) {
		Some(moves) => println!("{}", moves.len()),
		None => println!("-1"),
	}
}
