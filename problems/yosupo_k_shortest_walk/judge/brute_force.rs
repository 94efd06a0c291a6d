//! The bounds, and Dijkstra's algorithm that pops each vertex K times.
use crate::problems::tokens::Tokens;
use crate::problems::trip::Trip;

/// The bound on N, M and K alike.
const MOST: usize = 300_000;

fn read(tokens: &mut Tokens) -> Trip {
	let (n, m) = (tokens.within(1..=MOST), tokens.within(1..=MOST));
	let (s, t) = (tokens.vertex(n, 0), tokens.vertex(n, 0));
	let k = tokens.within(1..=MOST);
	Trip { n, edges: tokens.edges((n, m, 0), |tokens| tokens.within(0..=10_000_000)), s, t, k }
}

pub fn assert_in_bounds(input: &str) {
	Tokens::read_all(input, read);
}

pub fn assert_right(input: &str, expected: &str) {
	Tokens::read_all(input, read).assert_walks(expected);
}
