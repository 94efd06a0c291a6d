//! Every sample of every problem, through each of its solutions.
use crate::catalog::PROBLEMS;
use crate::judging::assert_passes;
use crate::process::solutions;

#[test]
fn every_problem_passes_its_samples() {
	for problem in PROBLEMS {
		let count = problem.samples.len();
		assert!(count >= 3, "{} needs a plain case, an edge case and its trap", problem.name);
		for program in solutions(problem.name) {
			assert_passes(problem.name, &program, &problem.file("samples"));
		}
	}
}
