//! Two million walks fit in the budget. Four layers of 200 vertices are each joined to all of the
//! next, so every walk has five edges that cost about 1.
use crate::common::random::Rng;

pub fn inputs() -> Vec<String> {
	let layers = [1..=1, 2..=201, 202..=401, 402..=601, 602..=801, 5000..=5000];
	let mut rng = Rng(1);
	let mut edges = Vec::new();
	for pair in layers.windows(2) {
		for from in pair[0].clone() {
			for to in pair[1].clone() {
				edges.push(format!("{from} {to} 1.{:08}\n", rng.up_to(100_000)));
			}
		}
	}
	vec![format!("5000 {} 10000000\n{}", edges.len(), rng.shuffled(edges).concat())]
}
