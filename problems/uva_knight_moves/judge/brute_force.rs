//! The bounds, and a breadth-first search that tests all 64 squares for each jump.
use crate::common::textbook::fewest_moves;
use crate::problems::expected::assert_lines;

/// A file and a rank.
pub type Square = [char; 2];

pub fn squares() -> impl Iterator<Item = Square> {
	('a'..='h').flat_map(|file| ('1'..='8').map(move |rank| [file, rank]))
}

pub fn jumps(from: &Square) -> Vec<Square> {
	let gap = |a: char, b: char| (a as u8).abs_diff(b as u8);
	squares().filter(|to| gap(from[0], to[0]) * gap(from[1], to[1]) == 2).collect()
}

pub fn sentence(from: Square, to: Square, moves: usize) -> String {
	let [from, to] = [from, to].map(String::from_iter);
	format!("To get from {from} to {to} takes {moves} knight moves.")
}

fn read(input: &str) -> Vec<Square> {
	let square = |name: &str| squares().find(|square| String::from_iter(square) == name).unwrap();
	input.split_whitespace().map(square).collect()
}

pub fn assert_in_bounds(input: &str) {
	assert!(read(input).len() <= 20_000);
}

pub fn assert_right(input: &str, expected: &str) {
	let answer = |trip: &[Square]| {
		let moves = fewest_moves(trip[0], jumps, &trip[1]).unwrap();
		sentence(trip[0], trip[1], moves)
	};
	assert_lines(expected, read(input).chunks(2).map(answer));
}
