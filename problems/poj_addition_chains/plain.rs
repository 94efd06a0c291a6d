//! State: the chain so far. Below 12,509, some shortest chain always adds to its last number.
//! Heuristic: the doublings that it takes to reach n, as no step does more than double.
use astar_kit::plain_idastar::idastar;
use astar_kit::plain_input::read;

fn doublings(from: u32, n: u32) -> u64 {
	(0..).find(|&count| from << count >= n).unwrap()
}

fn shortest_chain(n: u32) -> Vec<u32> {
	let last = |chain: &Vec<u32>| chain[chain.len() - 1];
	let plan = idastar(
		vec![1],
		|chain, left, out| {
			// The sums come largest first, so once one is too small for the budget, all are.
			let sums = chain.iter().rev().map(|earlier| last(chain) + earlier);
			for sum in sums.filter(|&sum| sum <= n).take_while(|&sum| doublings(sum, n) < left) {
				out.push(([&chain[..], &[sum]].concat(), 1));
			}
		},
		|chain| doublings(last(chain), n),
		|chain| last(chain) == n,
		n as u64,
	);
	plan.unwrap().states.pop().unwrap()
}

fn main() {
	for n in std::iter::repeat_with(read).take_while(|&n| n != 0) {
		let words: Vec<String> = shortest_chain(n).iter().map(u32::to_string).collect();
		println!("{}", words.join(" "));
	}
}
