//! State: the stack, with the plate under it as pancake n + 1.
//! Heuristic: the number of gaps. A gap is a pair of neighbours whose sizes differ by more than 1.
//! A flip separates only one pair, so it removes at most one gap.
use astar_kit::plain_deepening::{deepen, Round};
use astar_kit::plain_input::{read, read_vec};

fn gap(a: i32, b: i32) -> u64 {
	if (a - b).abs() > 1 {
		1
	} else {
		0
	}
}

fn sorts(stack: &mut [i32], h: u64, round: &mut Round<usize>) -> bool {
	if h == 0 {
		return true;
	}
	for k in 2..stack.len() {
		// The same flip again would undo the last one.
		if round.moves().last() == Some(&k) {
			continue;
		}
		let next_h = h + gap(stack[0], stack[k]) - gap(stack[k - 1], stack[k]);
		let found = round.try_move(k, 1, next_h, |round| {
			stack[..k].reverse();
			let found = sorts(stack, next_h, round);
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
	let count: usize = read();
	for _ in 0..count {
		let n: usize = read();
		let mut stack: Vec<i32> = read_vec(n);
		stack.push(n as i32 + 1);
		let h = stack.windows(2).map(|pair| gap(pair[0], pair[1])).sum();
		// Two flips can put any one pancake in its place.
		let plan = deepen(h, 2 * n as u64, |round| sorts(&mut stack, h, round));
		println!("{}", plan.unwrap().cost);
	}
}
