//! POJ 2248 Addition Chains: reach n from 1 in the fewest additions.
//!
//! Task: find a shortest ascending sequence from 1 to n in which each later number is the sum of
//! two earlier ones, or twice one.
//! Input: one n a line; a lone `0` ends the input. The judge's n is up to 100; this solution is
//! made for up to 10,000.
//! Output: a line for each: any shortest sequence.
//!
//! State: the chain so far. Below 12,509, some shortest chain always adds to its last number.
//! Heuristic: the doublings that reach n, as no step does more. Unless they hit n exactly, some
//! step is no doubling, and the most that it can do is to add the last two numbers at once.
use astar_kit::idastar::{idastar, Puzzle};
use astar_kit::scanner::{Printer, Scanner};

const MAX_CASES: usize = 10_000;

struct Chain {
	numbers: Vec<u64>,
	n: u64,
}

impl Chain {
	/// The numbers that can come next, largest first.
	fn sums(&self) -> impl Iterator<Item = u64> + '_ {
		let last = self.numbers[self.numbers.len() - 1];
		self.numbers
			.iter()
			.rev()
			.map(move |earlier| last + earlier)
			.filter(move |&sum| sum <= self.n)
	}
}

impl Puzzle for Chain {
	type Move = u64;

	fn h(&self) -> u64 {
		let (before, last) = match self.numbers[..] {
			[.., before, last] => (before, last),
			_ => (1, 1),
		};
		let mut doublings = (last.leading_zeros() - self.n.leading_zeros()) as u64;
		doublings += (last << doublings < self.n) as u64;
		let falls_short = last << doublings != self.n && (before + last) << doublings < 2 * self.n;
		doublings + falls_short as u64
	}

	fn is_goal(&self) -> bool {
		self.numbers.last() == Some(&self.n)
	}

	fn moves(&self, _last: Option<u64>, out: &mut Vec<u64>) {
		out.extend(self.sums());
	}

	fn moves_within(&self, _last: Option<u64>, left: u64, out: &mut Vec<u64>) -> bool {
		out.extend(self.sums().take_while(|sum| sum << (left - 1) >= self.n));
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
	let (mut input, mut targets) = (Scanner::stdin(), Vec::new());
	while let n @ 1..=12_508 = input.int("n, or 0 to end", 0..=12_508) {
		if targets.len() == MAX_CASES {
			input.fail(format!("expected at most {} numbers", MAX_CASES));
		}
		targets.push(n);
	}
	input.finish();

	let mut out = Printer::stdout();
	for n in targets {
		let plan = idastar(&mut Chain { numbers: vec![1], n }, n).expect("adding 1 gets there");
		out.line(plan.moves.iter().fold("1".to_string(), |line, sum| format!("{} {}", line, sum)));
	}
}
