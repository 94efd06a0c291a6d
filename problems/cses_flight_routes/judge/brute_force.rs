//! The bounds, and Dijkstra's algorithm that pops each city k times. The k routes must exist.
use crate::problems::tokens::Tokens;
use crate::problems::trip::Trip;

fn read(tokens: &mut Tokens) -> Trip {
	let (n, m) = (tokens.within(2..=100_000), tokens.within(1..=200_000));
	let k = tokens.within(1..=10);
	let edges = tokens.edges((n, m, 1), |tokens| tokens.within(1..=1_000_000_000));
	Trip { n, edges, s: 0, t: n - 1, k }
}

pub fn assert_in_bounds(input: &str) {
	Tokens::read_all(input, read).assert_k_walks_exist();
}

pub fn assert_right(input: &str, expected: &str) {
	Tokens::read_all(input, read).assert_walks(expected);
}
