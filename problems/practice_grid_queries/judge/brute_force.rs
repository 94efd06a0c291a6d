//! The bounds, and Dijkstra's algorithm with whole-number costs for each query.
use crate::common::maps::{Cell, Map, Rule, OCTILE_STEP};
use crate::problems::expected::{assert_lines, or_minus_one};
use crate::problems::tokens::Tokens;

fn read(input: &str) -> (Map, Rule, Vec<(Cell, Cell)>) {
	Tokens::read_all(input, |tokens| {
		let size = tokens.size(1024);
		let rule = match tokens.word().as_str() {
			"4" => Rule::Four,
			"8" => Rule::King(0),
			"octile" => Rule::Octile,
			other => panic!("{other} is no kind of moves"),
		};
		let map = Map::floor_of(&tokens.rows(size, ".#", ""));
		let trips = tokens.cases(1000, |tokens| (tokens.cell(size, 0), tokens.cell(size, 0)));
		(map, rule, trips)
	})
}

pub fn assert_in_bounds(input: &str) {
	read(input);
}

pub fn assert_right(input: &str, expected: &str) {
	let (map, rule, trips) = read(input);
	let text = |length: u128| match rule {
		Rule::Octile => format!("{:.6}", length as f64 / OCTILE_STEP as f64),
		_ => length.to_string(),
	};
	let answer = |(start, goal)| or_minus_one(map.distance(start, goal, rule).map(text));
	assert_lines(expected, trips.into_iter().map(answer));
}
