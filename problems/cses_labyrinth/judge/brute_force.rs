//! The bounds. The expected route must be legal, and as short as Dijkstra's algorithm says.
use crate::common::maps::{cells_with, spell_out, Map, Rule};
use crate::problems::tokens::Tokens;

fn read(input: &str) -> Vec<String> {
	Tokens::read_all(input, |tokens| tokens.sized_rows(1000, ".#", "AB"))
}

pub fn assert_in_bounds(input: &str) {
	read(input);
}

pub fn assert_right(input: &str, expected: &str) {
	let rows = read(input);
	let map = Map::floor_of(&rows);
	let [a, b] = b"AB".map(|mark| cells_with(&rows, mark)[0]);
	let route = expected.split_whitespace().nth(2);
	let cost = route.map(|route| map.replay(&spell_out(a, route), (a, b), Rule::Four));
	assert_eq!(cost, map.distance(a, b, Rule::Four));
}
