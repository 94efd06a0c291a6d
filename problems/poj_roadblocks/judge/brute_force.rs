//! The bounds, and the two least lengths, found by allowing one more road until nothing changes.
use crate::common::textbook::k_distinct;
use crate::common::Edge;
use crate::problems::expected::{assert_lines, or_minus_one};
use crate::problems::tokens::Tokens;

/// N, and the roads.
fn read(tokens: &mut Tokens) -> (usize, Vec<Edge>) {
	let (n, r) = (tokens.within(1..=5000), tokens.within(1..=100_000));
	(n, tokens.edges((n, r, 1), |tokens| tokens.within(1..=5000)))
}

pub fn assert_in_bounds(input: &str) {
	Tokens::read_all(input, read);
}

pub fn assert_right(input: &str, expected: &str) {
	let (n, roads) = Tokens::read_all(input, read);
	let edges: Vec<Edge> = roads.iter().flat_map(|&(a, b, d)| [(a, b, d), (b, a, d)]).collect();
	let lengths = k_distinct(n, &edges, 0, n - 1, 2);
	assert_lines(expected, [or_minus_one(lengths.get(1))]);
}
