//! State: the chain so far. Below 12,509, some shortest chain always adds to its last number.
//! Heuristic: the number of doublings that are needed to reach n. No step does more than double.
use astar_kit::plain_deepening::{deepen, Round};
use astar_kit::plain_input::read;

fn doublings(mut number: u32, n: u32) -> u64 {
	let mut count = 0;
	while number < n {
		number *= 2;
		count += 1;
	}
	count
}

fn reaches(n: u32, chain: &mut Vec<u32>, round: &mut Round<u32>) -> bool {
	let last = chain[chain.len() - 1];
	if last == n {
		return true;
	}
	for i in (0..chain.len()).rev() {
		let sum = last + chain[i];
		if sum > n {
			continue;
		}
		// The largest sum comes first. If this one is too small for the budget, so are the rest.
		let next_h = doublings(sum, n);
		if 1 + next_h > round.left() {
			break;
		}
		let found = round.try_move(sum, 1, next_h, |round| {
			chain.push(sum);
			let found = reaches(n, chain, round);
			chain.pop();
			found
		});
		if found {
			return true;
		}
	}
	false
}

fn main() {
	loop {
		let n: u32 = read();
		if n == 0 {
			break;
		}
		let plan = deepen(doublings(1, n), n as u64, |round| reaches(n, &mut vec![1], round));
		print!("1");
		for number in plan.unwrap().moves {
			print!(" {}", number);
		}
		println!();
	}
}
