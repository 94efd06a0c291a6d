//! Every sample of every problem, through the built binary.
use crate::catalog::PROBLEMS;
use crate::judging::assert_passes;
use crate::process::binary;

#[test]
fn every_problem_passes_its_samples() {
	for problem in PROBLEMS {
		let count = problem.samples.len();
		assert!(count >= 3, "{} needs a plain case, an edge case and its trap", problem.name);
		assert_passes(problem.name, &binary(problem.name), &problem.file("samples"));
	}
}
