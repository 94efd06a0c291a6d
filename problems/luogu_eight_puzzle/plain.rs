//! State: the board.
//! Heuristic: the Manhattan sum with the blank left out. A move shifts one tile one step.
use astar_kit::plain_eight::solve;
use astar_kit::plain_input::read_bytes;

fn main() {
	// Read as text, not as a number, so that a leading 0 stays.
	let mut start = [0; 9];
	for (cell, digit) in read_bytes().into_iter().enumerate() {
		start[cell] = digit - b'0';
	}
	match solve(&start, &[1, 2, 3, 8, 0, 4, 7, 6, 5]) {
		Some(moves) => println!("{}", moves.len()),
		None => println!("-1"),
	}
}
