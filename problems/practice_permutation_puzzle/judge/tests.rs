use crate::common::joined;
use crate::common::random::Rng;
use crate::process::solve;

/// The moves and the boards are random, so the two sides do not meet.
fn random_puzzle(moves: usize, limit: usize, boards: usize) -> String {
	let mut rng = Rng(27);
	let mut input = format!("24 {moves} {limit} {boards}\n{}\n", joined('a'..='x', ""));
	for _ in 0..moves {
		input += &(joined(rng.shuffled(0..24), " ") + "\n");
	}
	for _ in 0..boards {
		input += &(joined(rng.shuffled('a'..='x'), "") + "\n");
	}
	input
}

#[test]
#[ignore = "the solution works for seconds"]
fn gives_up_on_one_deep_query_or_on_many_hard_ones() {
	for input in [random_puzzle(18, 30, 1), random_puzzle(15, 11, 500)] {
		solve("practice_permutation_puzzle", input).refused("gave up");
	}
}
