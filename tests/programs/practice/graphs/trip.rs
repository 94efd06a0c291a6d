//! Solves a graph problem by brute force.
use crate::common::textbook::{adjacency, bellman_ford, k_distinct, k_walks};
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

	pub fn walks(&self) -> Vec<u64> {
		k_walks(self.n, &self.edges, self.s, self.t, self.k).iter().map(|&it| it as u64).collect()
	}

	pub fn distinct_lengths(&self) -> Vec<u64> {
		k_distinct(self.n, &self.edges, self.s, self.t, self.k)
			.iter()
			.map(|&it| it as u64)
			.collect()
	}
}

/// The numbers of an output, with `None` for `-1`.
pub fn answers(output: &str) -> Vec<Option<u64>> {
	output.split_whitespace().map(|word| (word != "-1").then(|| word.parse().unwrap())).collect()
}
