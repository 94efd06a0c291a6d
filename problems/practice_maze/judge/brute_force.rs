//! The bounds, and Dijkstra's algorithm with a hash map.
use crate::common::maps::Map;
use crate::problems::expected::{assert_lines, or_minus_one};
use crate::problems::tokens::Tokens;

fn read(input: &str) -> Map {
	let cost = |tokens: &mut Tokens| (tokens.within(0..=1) == 0).then_some(1);
	Tokens::read_all(input, |tokens| tokens.matrix(cost))
}

pub fn assert_in_bounds(input: &str) {
	read(input);
}

pub fn assert_right(input: &str, expected: &str) {
	assert_lines(expected, [or_minus_one(read(input).corner_to_corner())]);
}
