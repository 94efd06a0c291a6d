//! The bounds, and a search that grows every simple path in order.
use crate::common::joined;
use crate::common::textbook::k_simple;
use crate::problems::tokens::Tokens;
use crate::problems::trip::Trip;

fn read(input: &str) -> Trip {
	Tokens::read_all(input, |tokens| {
		let n = tokens.within(2..=50);
		let m = tokens.within(1..=2450);
		let k = tokens.within(1..=200);
		let (s, t) = (tokens.vertex(n, 1), tokens.vertex(n, 1));
		Trip { n, edges: tokens.edges((n, m, 1), |tokens| tokens.within(1..=10_000)), s, t, k }
	})
}

pub fn assert_in_bounds(input: &str) {
	read(input).assert_simple();
}

pub fn assert_right(input: &str, expected: &str) {
	let Trip { n, edges, s, t, k } = read(input);
	let answer = match k_simple(n, &edges, s, t, k).get(k - 1) {
		Some((_, path)) => joined(path.iter().map(|vertex| vertex + 1), "-"),
		None => "No".to_string(),
	};
	assert_eq!(expected.trim(), answer.trim_end_matches('-'));
}
