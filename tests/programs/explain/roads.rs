//! `explain roads` reads and answers as `practice_road_route` does.
use super::{cell, explain};
use crate::common::random::Rng;
use crate::process::solve;

const QUERIES: usize = 3;

/// On a coarse lattice, so that vertices coincide and trips tie between them.
fn road_file(rng: &mut Rng) -> String {
	let place = |rng: &mut Rng| format!("43.7{} -7.4{}", rng.below(4), rng.below(4));
	let (n, m) = (1 + rng.below(10), rng.below(40));
	let mut lines = vec![format!("{n} {m} {QUERIES}")];
	lines.extend((0..n).map(|_| place(rng)));
	for (u, v, metres) in rng.edges(n, m, 5000) {
		lines.push(format!("{u} {v} {metres}.{}", rng.below(10_000)));
	}
	lines.extend((0..QUERIES).map(|_| format!("{} {}", place(rng), place(rng))));
	lines.join("\n")
}

#[test]
fn lengths_agree_with_the_solution() {
	let rng = &mut Rng(25);
	for _ in 0..25 {
		let file = road_file(rng);
		let answers = solve("practice_road_route", &file).quiet().replace("-1", "none");
		assert_eq!(answers.lines().count(), QUERIES);
		for (query, metres) in (1..).zip(answers.lines()) {
			let output = explain(&format!("roads - --query {query}"), &file).quiet();
			assert_eq!(
				["Dijkstra", "A*"].map(|name| cell(&output, name, 1)),
				[metres; 2],
				"{file}"
			);
		}
	}
}

#[test]
fn refusals_agree_with_the_solution() {
	for file in [
		"0 0 1",
		"100001 0 1",
		"1 1000001 1",
		"1 0 10001",
		"1 0 1/90.1 0",
		"1 0 1/0 -180.1",
		"1 1 1/0 0/0 1 5",
		"1 1 1/0 0/0 0 100000000.001",
		"1 0 1/0 0/0 0 0",
	] {
		let theirs = solve("practice_road_route", file.replace('/', "\n"));
		theirs.refused("expected");
		explain("roads -", file).refused(&theirs.stderr);
	}
	explain("roads - --query 2", "1 0 1/0 0/0 0 0 0").refused("no query 2");
}
