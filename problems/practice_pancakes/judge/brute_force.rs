//! The bounds, and a breadth-first search.
use crate::common::textbook::fewest_moves;
use crate::problems::expected::assert_lines;
use crate::problems::tokens::Tokens;

pub fn flips(stack: &[u8]) -> Vec<Vec<u8>> {
	let flip = |k: usize| stack[..k].iter().rev().chain(&stack[k..]).copied().collect();
	(1..=stack.len()).map(flip).collect()
}

fn read(input: &str) -> Vec<Vec<u8>> {
	Tokens::read_all(input, |tokens| tokens.cases(1000, |tokens| tokens.counted_permutation(40)))
}

pub fn assert_in_bounds(input: &str) {
	let stacks = read(input);
	let taller_than = |n: usize| stacks.iter().filter(|stack| stack.len() > n).count();
	assert!(taller_than(30) <= 50 && taller_than(20) <= 200);
}

pub fn assert_right(input: &str, expected: &str) {
	let mut answers = Vec::new();
	for stack in read(input) {
		let sorted: Vec<u8> = (1..=stack.len() as u8).collect();
		answers.extend(fewest_moves(stack, |stack| flips(stack), &sorted));
	}
	assert_lines(expected, answers);
}
