use super::brute_force::{jumps, sentence, squares};
use crate::common::joined;
use crate::common::textbook::breadth_first;
use crate::process::solve;

#[test]
fn between_all_squares() {
	let mut input = String::new();
	let mut expected = Vec::new();
	for start in squares() {
		for (goal, moves) in breadth_first(vec![start], 9, jumps) {
			input += &format!("{} {}\n", joined(start, ""), joined(goal, ""));
			expected.push(sentence(start, goal, moves));
		}
	}
	assert_eq!(solve("uva_knight_moves", input).quiet(), joined(expected, "\n"));
}
