//! Every sample of every problem, through the built binary.
use crate::cases::samples_of;
use crate::catalog::PROBLEMS;
use crate::process::{assert_passes, binary};

#[test]
fn every_problem_passes_its_samples() {
	for problem in PROBLEMS {
		let cases = samples_of(problem).unwrap();
		assert!(cases.len() >= 3, "{} needs a plain case, an edge case and its trap", problem.name);
		assert_passes(problem, &binary(problem.name), &cases);
	}
}
