//! Compares an output with the answers of a brute force.
use std::fmt::Display;

/// The output must be these answers, one on each line.
#[track_caller]
pub fn assert_lines<T: Display>(output: &str, answers: impl IntoIterator<Item = T>) {
	let answers: Vec<String> = answers.into_iter().map(|answer| answer.to_string()).collect();
	assert_eq!(output.lines().collect::<Vec<_>>(), answers);
}

pub fn or_minus_one<T: Display>(answer: Option<T>) -> String {
	match answer {
		Some(answer) => answer.to_string(),
		None => "-1".to_string(),
	}
}

/// The numbers of an output, with `None` for `-1`.
pub fn numbers(output: &str) -> Vec<Option<u64>> {
	let number = |word: &str| if word == "-1" { None } else { Some(word.parse().unwrap()) };
	output.split_whitespace().map(number).collect()
}
