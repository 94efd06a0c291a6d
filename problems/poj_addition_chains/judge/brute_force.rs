//! The bounds, and a breadth-first search over all chains. Each expected chain must be legal.
use crate::common::textbook::first_shortest_plan;
use crate::problems::tokens::{lines_before_zero, Tokens};

fn read(input: &str) -> Vec<u32> {
	let number = |line| Tokens::read_all(line, |tokens| tokens.within(1..=100));
	lines_before_zero(input).map(number).collect()
}

/// Every chain with one more number.
fn longer(chain: &[u32]) -> Vec<Vec<u32>> {
	let last = chain[chain.len() - 1];
	let sums = chain.iter().flat_map(|a| chain.iter().map(move |b| a + b));
	sums.filter(|&sum| sum > last).map(|sum| [chain, &[sum]].concat()).collect()
}

pub fn assert_in_bounds(input: &str) {
	read(input);
}

pub fn assert_right(input: &str, expected: &str) {
	assert_eq!(expected.lines().count(), read(input).len());
	for (n, line) in read(input).into_iter().zip(expected.lines()) {
		let chain: Vec<u32> = line.split(' ').map(|word| word.parse().unwrap()).collect();
		let is_goal = |chain: &Vec<u32>| chain.ends_with(&[n]);
		let (_, shortest) = first_shortest_plan(vec![1], |chain| longer(chain), is_goal).unwrap();
		assert!(chain[0] == 1 && is_goal(&chain));
		assert_eq!(chain.len(), shortest.len());
		for end in 1..chain.len() {
			assert!(longer(&chain[..end]).contains(&chain[..=end].to_vec()));
		}
	}
}
