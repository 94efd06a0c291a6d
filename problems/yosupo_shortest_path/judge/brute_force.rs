//! The bounds, and the Bellman-Ford algorithm. The expected path must have that length.
use crate::common::textbook::cost_along;
use crate::problems::expected::numbers;
use crate::problems::tokens::Tokens;
use crate::problems::trip::Trip;

fn read(tokens: &mut Tokens) -> Trip {
	let (n, m) = (tokens.within(2..=500_000), tokens.within(1..=500_000));
	let (s, t) = (tokens.vertex(n, 0), tokens.vertex(n, 0));
	let edges = tokens.edges((n, m, 0), |tokens| tokens.within(0..=1_000_000_000));
	Trip { n, edges, s, t, k: 1 }
}

pub fn assert_in_bounds(input: &str) {
	Tokens::read_all(input, read).assert_simple();
}

pub fn assert_right(input: &str, expected: &str) {
	let trip = Tokens::read_all(input, read);
	assert_eq!(numbers(expected)[0].map(u128::from), trip.distance());

	let mut path = vec![trip.s];
	for line in expected.lines().skip(1) {
		let (_, to) = line.split_once(' ').unwrap();
		path.push(to.parse().unwrap());
	}
	let cost = path.ends_with(&[trip.t]).then(|| cost_along(&trip.edges, &path));
	assert_eq!(cost, trip.distance());
}
