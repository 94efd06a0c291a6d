//! The bounds, and the Bellman-Ford algorithm for each query.
use crate::common::textbook::bellman_ford;
use crate::common::Edge;
use crate::problems::expected::{assert_lines, or_minus_one};
use crate::problems::tokens::Tokens;

/// n, the roads, and the start and goal of each query.
fn read(tokens: &mut Tokens) -> (usize, Vec<Edge>, Vec<(usize, usize)>) {
	let n = tokens.within(1..=100_000);
	let m = tokens.within(0..=300_000);
	let q = tokens.within(1..=2000);
	let roads = tokens.edges((n, m, 0), |tokens| tokens.within(0..=1_000_000_000));
	(n, roads, (0..q).map(|_| (tokens.vertex(n, 0), tokens.vertex(n, 0))).collect())
}

pub fn assert_in_bounds(input: &str) {
	Tokens::read_all(input, read);
}

pub fn assert_right(input: &str, expected: &str) {
	let (n, roads, trips) = Tokens::read_all(input, read);
	let answer = |(s, t): (usize, usize)| or_minus_one(bellman_ford(n, &roads, &[t])[s]);
	assert_lines(expected, trips.into_iter().map(answer));
}
