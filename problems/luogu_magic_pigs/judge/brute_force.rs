//! The bounds, and Dijkstra's algorithm that lists more walks than can fit in the budget.
use crate::problems::expected::assert_lines;
use crate::problems::tokens::Tokens;
use crate::problems::trip::Trip;

/// Energy is counted in units of 10^-8.
const ONE: u64 = 100_000_000;

/// The trip and the budget.
fn read(tokens: &mut Tokens) -> (Trip, u64) {
	let (n, m) = (tokens.within(2..=5000), tokens.within(1..=200_000));
	let budget = tokens.decimal(8, ONE..=10_000_000 * ONE);
	let mut edges = tokens.edges((n, m, 1), |tokens| tokens.decimal(8, ONE..=budget));
	edges.retain(|&(from, _, _)| from != n - 1);
	let too_many = (budget / ONE) as usize + 1;
	(Trip { n, edges, s: 0, t: n - 1, k: too_many }, budget)
}

pub fn assert_in_bounds(input: &str) {
	Tokens::read_all(input, read);
}

pub fn assert_right(input: &str, expected: &str) {
	let (trip, budget) = Tokens::read_all(input, read);
	let walks = trip.walks();
	let fits = |&count: &usize| walks[..count].iter().sum::<u64>() <= budget;
	assert_lines(expected, (0..=walks.len()).rfind(fits));
}
