//! The bounds, and a breadth-first search from A alone.
use crate::common::textbook::breadth_first;
use crate::problems::expected::assert_lines;

/// A and B come first, and the rules follow.
fn read(input: &str) -> Vec<(&str, &str)> {
	input.lines().map(|line| line.split_once(' ').unwrap()).collect()
}

pub fn assert_in_bounds(input: &str) {
	let pairs = read(input);
	let is_word = |word: &str| (1..=20).contains(&word.len()) && !word.contains(' ');
	assert!((1..=7).contains(&pairs.len()));
	assert!(pairs.iter().all(|&(left, right)| is_word(left) && is_word(right)));
	// No word on the way can pass 20 characters, so both readings of the statement agree.
	let growth = pairs[1..].iter().map(|(old, new)| new.len().saturating_sub(old.len())).max();
	assert!(pairs[0].0.len() + 10 * growth.unwrap_or(0) <= 20);
}

pub fn assert_right(input: &str, expected: &str) {
	let pairs = read(input);
	let (start, goal) = pairs[0];
	let steps = |word: &String| {
		let mut words = Vec::new();
		for (before, rest) in (0..word.len()).map(|at| word.split_at(at)) {
			for (old, new) in &pairs[1..] {
				words.extend(rest.strip_prefix(old).map(|after| format!("{before}{new}{after}")));
			}
		}
		words
	};
	let distances = breadth_first(vec![start.to_string()], 10, steps);
	assert_lines(
		expected,
		[distances.get(goal).map_or("NO ANSWER!".to_string(), usize::to_string)],
	);
}
