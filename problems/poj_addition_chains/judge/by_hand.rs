//! Iterative deepening that tries the sum of every pair, with no heuristic.
use astar_kit::plain_input::read;

/// Whether `left` more numbers can end the chain at n. If so, they are left in it.
fn extend(chain: &mut Vec<usize>, n: usize, left: usize) -> bool {
	let last = chain[chain.len() - 1];
	if last == n || left == 0 {
		return last == n;
	}
	let mut tried = [false; 101];
	for i in (0..chain.len()).rev() {
		for j in (0..=i).rev() {
			let sum = chain[i] + chain[j];
			if last < sum && sum <= n && !tried[sum] {
				tried[sum] = true;
				chain.push(sum);
				if extend(chain, n, left - 1) {
					return true;
				}
				chain.pop();
			}
		}
	}
	false
}

fn main() {
	while let n @ 1.. = read::<usize>() {
		let (mut chain, mut steps) = (vec![1], 0);
		while !extend(&mut chain, n, steps) {
			steps += 1;
		}
		let words: Vec<String> = chain.iter().map(usize::to_string).collect();
		println!("{}", words.join(" "));
	}
}
