//! POJ 2248 Addition Chains: reach n from 1 with the fewest additions.
//!
//! Task: find a shortest ascending sequence from 1 to n. Each later number must be the sum of two
//! earlier ones, and the same one may be used twice.
//! Input: each line has one n, and a line with `0` ends the input. The judge's n is up to 100.
//! Output: print any shortest sequence for each n, on its own line.
//! Time limit: 1 s, as contestants report.
//! Memory limit: 64 MB, as contestants report.
//!
//! State: the chain so far. Below 12,509, some shortest chain always adds to its last number.
//! Heuristic: the number of doublings that reach n, because no step does more than double. If they
//! do not hit n exactly, some step is not a doubling. At best it adds the last two numbers now. If
//! the chain then falls short of n, one more step is needed.
use astar_kit::idastar::{idastar, Puzzle};
use astar_kit::scanner::{refuse, Scanner};
use std::fmt::Write;

const MAX_CASES: usize = 10_000;
const MAX_N: u64 = 12_508;
/// Thousands of large numbers would take many minutes. This limit is reached within seconds.
const MAX_EXPANDED: usize = 300_000_000;

struct Chain {
	numbers: Vec<u64>,
	n: u64,
}

impl Chain {
	/// Lists the numbers that can come next, with the largest first.
	fn sums(&self) -> impl Iterator<Item = u64> + '_ {
		let last = self.numbers[self.numbers.len() - 1];
		let sums = self.numbers.iter().rev().map(move |earlier| last + earlier);
		sums.filter(move |&sum| sum <= self.n)
	}
}

impl Puzzle for Chain {
	type Move = u64;

	fn h(&self) -> u64 {
		let (before, last) = match self.numbers[..] {
			[.., before, last] => (before, last),
			_ => (1, 1),
		};
		// First double until the number has as many bits as n.
		let mut doublings = (last.leading_zeros() - self.n.leading_zeros()) as u64;
		if (last << doublings) < self.n {
			doublings += 1;
		}
		let is_exact = (last << doublings) == self.n;
		let falls_short = ((before + last) << doublings) < 2 * self.n;
		if !is_exact && falls_short {
			doublings + 1
		} else {
			doublings
		}
	}

	fn is_goal(&self) -> bool {
		self.numbers.last() == Some(&self.n)
	}

	fn moves(&self, _last: Option<u64>, out: &mut Vec<u64>) {
		out.extend(self.sums());
	}

	/// If a sum is too small to reach n within the budget, then so are all the later sums.
	fn moves_within(&self, _last: Option<u64>, left: u64, out: &mut Vec<u64>) -> bool {
		out.extend(self.sums().take_while(|sum| (sum << (left - 1)) >= self.n));
		true
	}

	fn make(&mut self, sum: u64) -> u64 {
		self.numbers.push(sum);
		1
	}

	fn unmake(&mut self, _sum: u64) {
		self.numbers.pop();
	}
}

fn main() {
	let mut input = Scanner::stdin();
	let mut targets = Vec::new();
	loop {
		let n = input.int("n, or 0 to end", 0..=MAX_N);
		if n == 0 {
			break;
		}
		if targets.len() == MAX_CASES {
			input.fail(format!("expected at most {} numbers", MAX_CASES));
		}
		targets.push(n);
	}
	input.finish();

	let mut expanded = 0;
	let mut out = String::new();
	for n in targets {
		if expanded > MAX_EXPANDED {
			refuse("the search gave up, because these numbers need too much work");
		}
		let mut chain = Chain { numbers: vec![1], n };
		let plan = idastar(&mut chain, n).expect("adding 1 each time reaches n");
		expanded += plan.expanded;
		out.push('1');
		for sum in plan.moves {
			write!(out, " {}", sum).unwrap();
		}
		out.push('\n');
	}
	print!("{}", out);
}
