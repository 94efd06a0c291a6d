//! The bounds, and Dijkstra's algorithm that pops each vertex K times.
use crate::problems::expected::numbers;
use crate::problems::tokens::Tokens;
use crate::problems::trip::Trip;

fn read(tokens: &mut Tokens) -> Trip {
	let n = tokens.within(1..=1000);
	let m = tokens.within(0..=100_000);
	let edges = tokens.edges((n, m, 1), |tokens| tokens.within(1..=100));
	let (s, t) = (tokens.vertex(n, 1), tokens.vertex(n, 1));
	// The empty walk does not count.
	let k = tokens.within(1..=1000) + usize::from(s == t);
	Trip { n, edges, s, t, k }
}

pub fn assert_in_bounds(input: &str) {
	Tokens::read_all(input, read);
}

pub fn assert_right(input: &str, expected: &str) {
	let trip = Tokens::read_all(input, read);
	assert_eq!(numbers(expected), [trip.walks().get(trip.k - 1).copied()]);
}
