//! Practice pancakes: sort a stack with the fewest flips.
//!
//! Task: a flip reverses the top k pancakes, for any k. Make the stack read 1 to n from the top.
//! Input: the first line has `T` (up to 1000). Each of the next T lines has `n` (1 to 40), and then
//! a permutation of 1 to n, from the top. At most 50 stacks have more than 30 pancakes, and at most
//! 200 have more than 20. A stack of more than 10 pancakes is drawn at random, unless it needs at
//! most one flip.
//! Output: print the fewest flips for each stack, on its own line.
//!
//! State: the stack, with the plate under it as pancake n + 1.
//! Heuristic: the number of gaps (Helmert, 2010). A gap is a pair of neighbours whose sizes differ
//! by more than 1. A flip separates only one pair, so it removes at most one gap.
use astar_kit::plain_deepening::{deepen, Round};
use astar_kit::scanner::{refuse, Scanner};
use std::fmt::Write;

/// A stack such as 2 1 4 3 ... 24 23 needs far too long. This limit is reached within seconds.
const MAX_FLIPS_TRIED: u64 = 3_000_000_000;

fn gap(a: u8, b: u8) -> u32 {
	((a as i32 - b as i32).abs() > 1) as u32
}

fn sorts(
	stack: &mut [u8],
	gaps: u32,
	last_flip: usize,
	tried: &mut u64,
	round: &mut Round<usize>,
) -> bool {
	if gaps == 0 {
		return true;
	}
	*tried += stack.len() as u64;
	if *tried > MAX_FLIPS_TRIED {
		refuse("the search gave up, because these stacks need too much work");
	}
	for k in 2..stack.len() {
		// The same flip again would undo the last one.
		if k == last_flip {
			continue;
		}
		let next_gaps = gaps + gap(stack[0], stack[k]) - gap(stack[k - 1], stack[k]);
		let found = round.try_move(k, 1, next_gaps as u64, |round| {
			stack[..k].reverse();
			let found = sorts(stack, next_gaps, k, tried, round);
			stack[..k].reverse();
			found
		});
		if found {
			return true;
		}
	}
	false
}

fn main() {
	let mut input = Scanner::stdin();
	let count = input.int("the number of stacks", 0..=100_000);
	let mut stacks = Vec::new();
	for _ in 0..count {
		let n: u8 = input.int("the number of pancakes", 1..=40);
		let mut stack = input.distinct("a pancake", n as usize, 1..=n);
		stack.push(n + 1);
		stacks.push(stack);
	}
	input.finish();

	let mut tried = 0;
	let mut out = String::new();
	for mut stack in stacks {
		let gaps: u32 = stack.windows(2).map(|pair| gap(pair[0], pair[1])).sum();
		// Two flips can put any one pancake in its place.
		let limit = 2 * stack.len() as u64;
		let plan =
			deepen(gaps as u64, limit, |round| sorts(&mut stack, gaps, 0, &mut tried, round));
		writeln!(out, "{}", plan.unwrap().cost).unwrap();
	}
	print!("{}", out);
}
