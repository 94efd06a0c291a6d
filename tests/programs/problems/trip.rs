//! Solves a graph problem by brute force.
use super::expected::numbers;
use crate::common::textbook::{adjacency, bellman_ford, k_walks};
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

	/// The output must be the lengths of the `k` shortest walks, with `-1` for each that is missing.
	pub fn assert_walks(&self, output: &str) {
		let mut lengths: Vec<Option<u64>> = self.walks().into_iter().map(Some).collect();
		lengths.resize(self.k, None);
		assert_eq!(numbers(output), lengths);
	}
}
