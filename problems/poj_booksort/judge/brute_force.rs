//! The bounds, and a breadth-first search.
use crate::common::textbook::fewest_moves;
use crate::problems::expected::assert_lines;
use crate::problems::tokens::Tokens;

/// Each exchange of two neighbouring runs of books.
pub fn exchanges(shelf: &[u8]) -> Vec<Vec<u8>> {
	let mut shelves = Vec::new();
	for end in 0..=shelf.len() {
		for middle in 0..end {
			for start in 0..middle {
				let runs = [0..start, middle..end, start..middle, end..shelf.len()];
				shelves.push(runs.map(|run| &shelf[run]).concat());
			}
		}
	}
	shelves
}

pub fn answer(moves: usize) -> String {
	if moves < 5 {
		moves.to_string()
	} else {
		"5 or more".to_string()
	}
}

fn read(input: &str) -> Vec<Vec<u8>> {
	Tokens::read_all(input, |tokens| tokens.cases(20, |tokens| tokens.counted_permutation(15)))
}

pub fn assert_in_bounds(input: &str) {
	read(input);
}

pub fn assert_right(input: &str, expected: &str) {
	let moves = |shelf: Vec<u8>| {
		let sorted: Vec<u8> = (1..=shelf.len() as u8).collect();
		fewest_moves(shelf, |shelf| exchanges(shelf), &sorted).unwrap()
	};
	assert_lines(expected, read(input).into_iter().map(moves).map(answer));
}
