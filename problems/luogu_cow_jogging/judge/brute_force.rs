//! The bounds, and Dijkstra's algorithm that pops each pasture K times.
use crate::problems::tokens::Tokens;
use crate::problems::trip::Trip;

fn read(tokens: &mut Tokens) -> Trip {
	let (n, m) = (tokens.within(2..=1000), tokens.within(1..=10_000));
	let k = tokens.within(1..=100);
	let edges = tokens.edges((n, m, 1), |tokens| tokens.within(1..=1_000_000));
	Trip { n, edges, s: n - 1, t: 0, k }
}

pub fn assert_in_bounds(input: &str) {
	for (from, to, _) in Tokens::read_all(input, read).edges {
		assert!(from > to, "a trail does not lead downhill");
	}
}

pub fn assert_right(input: &str, expected: &str) {
	Tokens::read_all(input, read).assert_walks(expected);
}
