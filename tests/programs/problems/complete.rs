//! A new problem needs only `main.rs` and a sample, but those that we ship have everything.
use crate::catalog::PROBLEMS;
use crate::process::read;

const FILES: [&str; 5] =
	["generator.rs", "brute_force.rs", "by_hand.rs", "wrong.rs", "bad_inputs.txt"];

#[test]
#[ignore = "a problem may be unfinished while somebody writes it"]
fn every_problem_is_complete_and_in_the_index() {
	let mut faults = Vec::new();
	for problem in PROBLEMS.iter() {
		let name = problem.name;
		for file in FILES {
			if !problem.file("judge").join(file).is_file() {
				faults.push(format!("{name} has no judge/{file}"));
			}
		}
		for part in ["Task: ", "Input: ", "Output: ", "State: ", "Heuristic: "] {
			if !problem.source.contains(part) {
				faults.push(format!("the header of {name} has no {part:?}"));
			}
		}
		if problem.samples.len() < 3 {
			faults
				.push(format!("{name} needs three samples: an easy one, an edge case and a trap"));
		}
		for index in ["problems/README.md", "src/README.md"] {
			if !read(index).contains(&format!("`{name}`")) {
				faults.push(format!("{name} is not in {index}"));
			}
		}
	}
	assert!(faults.is_empty(), "{}", faults.join("\n"));
}
