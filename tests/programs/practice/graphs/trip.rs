//! Reads a graph problem's input within its bounds, and solves it by brute force.
use crate::common::textbook::{adjacency, bellman_ford};
use crate::common::Edge;
use std::collections::HashSet;
use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::str::{FromStr, SplitWhitespace};

pub struct Tokens<'a>(SplitWhitespace<'a>);

impl Tokens<'_> {
	/// Gives `read` the tokens of `input`, and it must take them all.
	pub fn read_all<T>(input: &str, read: impl FnOnce(&mut Tokens) -> T) -> T {
		let mut tokens = Tokens(input.split_whitespace());
		let value = read(&mut tokens);
		assert_eq!(tokens.0.next(), None, "the input goes on");
		value
	}

	#[track_caller]
	pub fn within<T: FromStr + PartialOrd + Debug>(&mut self, bounds: RangeInclusive<T>) -> T {
		let token = self.0.next().expect("the input ends early");
		let value = token.parse().ok().filter(|value| bounds.contains(value));
		value.unwrap_or_else(|| panic!("{token} is not in {bounds:?}"))
	}

	/// A decimal, rounded to whole units of 10^-`places`.
	pub fn decimal(&mut self, places: usize, bounds: RangeInclusive<u64>) -> u64 {
		let token = self.0.next().expect("the input ends early");
		let (whole, fraction) = token.split_once('.').unwrap_or((token, ""));
		let tenths = format!("{whole}{fraction:0<0$.0$}", places + 1).parse::<u64>().unwrap();
		let units = (tenths + 5) / 10;
		assert!(bounds.contains(&units), "{token} is out of bounds");
		units
	}

	/// One of `n` vertices that are counted from `first`, as a 0-based one.
	pub fn vertex(&mut self, n: usize, first: usize) -> usize {
		self.within(first..=first + n - 1) - first
	}

	pub fn edges(
		&mut self,
		(n, m, first): (usize, usize, usize),
		mut cost: impl FnMut(&mut Self) -> u64,
	) -> Vec<Edge> {
		(0..m).map(|_| (self.vertex(n, first), self.vertex(n, first), cost(self))).collect()
	}
}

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
