//! Solves a graph problem by brute force.
use crate::common::textbook::{adjacency, bellman_ford};
use crate::common::Edge;
use std::collections::HashSet;

/// The `k` best ways from `s` to `t` are asked for.
pub struct Trip {
	pub n: usize,
	pub edges: Vec<Edge>,
	pub s: usize,
	pub t: usize,
	pub k: usize,
}

impl Trip {
	pub fn assert_simple(&self) {
		let mut joined = HashSet::new();
		assert!(self.s != self.t, "the trip ends where it starts");
		assert!(self.edges.iter().all(|&(u, v, _)| u != v && joined.insert((u, v))), "not simple");
	}

	pub fn assert_k_walks_exist(&self) {
		let (out, mut visits) = (adjacency(self.n, &self.edges), vec![0; self.n]);
		let mut walk_ends = vec![self.s];
		while let Some(v) = walk_ends.pop() {
			visits[v] += 1;
			if visits[v] <= self.k {
				walk_ends.extend(out[v].iter().map(|edge| edge.0));
			}
		}
		assert!(visits[self.t] >= self.k, "there are too few walks");
	}

	pub fn distance(&self) -> Option<u128> {
		bellman_ford(self.n, &self.edges, &[self.t])[self.s]
	}

	/// The `k` least lengths of walks, found by allowing one more edge until nothing changes.
	pub fn walks(&self) -> Vec<u64> {
		self.least_lengths(|_| {})
	}

	/// As `walks`, with ties counted once.
	pub fn distinct_lengths(&self) -> Vec<u64> {
		self.least_lengths(Vec::dedup)
	}

	fn least_lengths(&self, thin: fn(&mut Vec<u64>)) -> Vec<u64> {
		let mut known: Vec<Vec<u64>> = vec![Vec::new(); self.n];
		loop {
			let mut longer = vec![Vec::new(); self.n];
			longer[self.s].push(0);
			for &(u, v, cost) in &self.edges {
				longer[v].extend(known[u].iter().map(|length| length + cost));
			}
			for lengths in &mut longer {
				lengths.sort_unstable();
				thin(lengths);
				lengths.truncate(self.k);
			}
			if longer == known {
				return known.swap_remove(self.t);
			}
			known = longer;
		}
	}
}

/// The numbers of an output, with `None` for `-1`.
pub fn answers(output: &str) -> Vec<Option<u64>> {
	output.split_whitespace().map(|word| (word != "-1").then(|| word.parse().unwrap())).collect()
}
