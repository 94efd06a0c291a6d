//! The bounds, and Dijkstra's algorithm with a hash map.
use crate::common::maps::Map;
use crate::problems::expected::or_minus_one;
use crate::problems::tokens::Tokens;

fn read_cost(tokens: &mut Tokens) -> Option<u64> {
	let cost: i64 = tokens.within(-1..=1_000_000_000);
	u64::try_from(cost).ok()
}

fn read(input: &str) -> Map {
	Tokens::read_all(input, |tokens| tokens.matrix(read_cost))
}

pub fn assert_in_bounds(input: &str) {
	read(input);
}

pub fn assert_right(input: &str, expected: &str) {
	let cost = read(input).corner_to_corner();
	assert_eq!(expected.trim(), or_minus_one(cost));
}
