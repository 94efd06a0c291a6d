//! POJ 2248 Addition Chains: reach n from 1 with the fewest additions.
//!
//! Task: find a shortest ascending sequence from 1 to n. Each later number must be the sum of two
//! earlier ones, and the same one may be used twice.
//! Input: each line has one n, and a line with `0` ends the input. The judge's n is up to 100.
//! Output: print any shortest sequence for each n, on its own line.
//! Time limit: 1 s, as contestants report.
//! Memory limit: 64 MB, as contestants report.
//!
//! State: the chain so far, which is changed in place. Below 12,509, some shortest chain always adds
//! to its last number. No two paths lead to the same chain, so the table of `idastar` could not help.
//! Heuristic: no step does more than double the last number. So a sum is useless if doubling it in
//! all the steps that are left falls short of n. The search tests this against its budget.
use astar_kit::plain_deepening::{deepen, Round};
use astar_kit::scanner::{refuse, Scanner};
use std::fmt::Write;

const MAX_CASES: usize = 10_000;
const MAX_N: u64 = 12_508;
/// Thousands of large numbers would take many minutes. This limit is reached within seconds.
const MAX_EXPANDED: usize = 300_000_000;

struct Chain {
	numbers: Vec<u64>,
	n: u64,
	expanded: usize,
}

impl Chain {
	fn reaches_n(&mut self, round: &mut Round<u64>) -> bool {
		let last = self.numbers[self.numbers.len() - 1];
		if last == self.n {
			return true;
		}
		self.expanded += 1;
		let steps_left = round.left();
		if steps_left == 0 {
			return false;
		}
		let doubled = |sum: u64| sum << (steps_left - 1);
		for i in (0..self.numbers.len()).rev() {
			let sum = last + self.numbers[i];
			// The largest sum comes first. If this one is too small, then so are all the later sums.
			if doubled(sum) < self.n {
				break;
			}
			// If the doublings miss n, one step must add less. At best, the very next step adds the last
			// two numbers, and all the other steps double.
			let may_reach_n = doubled(sum) == self.n || doubled(last + sum) / 2 >= self.n;
			if sum > self.n || !may_reach_n {
				continue;
			}
			let found = round.try_move(sum, 1, u64::from(sum != self.n), |round| {
				self.numbers.push(sum);
				let found = self.reaches_n(round);
				self.numbers.pop();
				found
			});
			if found {
				return true;
			}
		}
		false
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
		let mut chain = Chain { numbers: vec![1], n, expanded: 0 };
		let plan =
			deepen(0, n, |round| chain.reaches_n(round)).expect("adding 1 each time reaches n");
		expanded += chain.expanded;
		out.push('1');
		for sum in plan.moves {
			write!(out, " {}", sum).unwrap();
		}
		out.push('\n');
	}
	print!("{}", out);
}
