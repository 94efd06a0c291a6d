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
//! Heuristic: no step does more than double the last number. So a sum is useless if doubling it in
//! all the steps that are left falls short of n. `moves_within` tests this before the move is made,
//! which is faster than a test in h. Here h only says that one more step is needed.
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
	fn last(&self) -> u64 {
		self.numbers[self.numbers.len() - 1]
	}

	/// Lists the numbers that can come next, with the largest first.
	fn sums(&self) -> impl Iterator<Item = u64> + '_ {
		let last = self.last();
		let sums = self.numbers.iter().rev().map(move |earlier| last + earlier);
		sums.filter(move |&sum| sum <= self.n)
	}
}

impl Puzzle for Chain {
	type Move = u64;

	fn h(&self) -> u64 {
		u64::from(!self.is_goal())
	}

	fn is_goal(&self) -> bool {
		self.last() == self.n
	}

	fn moves(&self, _last: Option<u64>, out: &mut Vec<u64>) {
		out.extend(self.sums());
	}

	fn moves_within(&self, _last: Option<u64>, left: u64, out: &mut Vec<u64>) -> bool {
		let doubled = |sum: u64| sum << (left - 1);
		// If the doublings miss n, one step must add less. At best, the very next step adds the last
		// two numbers, and all the other steps double.
		let last = self.last();
		let may_reach_n = |&sum: &u64| doubled(sum) == self.n || doubled(last + sum) / 2 >= self.n;
		// If a sum is too small, then so are all the later sums.
		out.extend(self.sums().take_while(|&sum| doubled(sum) >= self.n).filter(may_reach_n));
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
