//! Lists the files in each `judge` folder that only the tests and the benchmark use.
use crate::code::{mount, optional};
use crate::files::stem;
use std::path::PathBuf;

/// For `tests/programs/problems`. Each problem gets a module of tests.
pub fn modules(problems: &[PathBuf]) -> String {
	let mut code = String::new();
	for problem in problems {
		code += &format!("mod {} {{\n", stem(problem).replace('-', "_"));
		for module in ["brute_force", "tests"] {
			let file = problem.join("judge").join(module).with_extension("rs");
			if file.is_file() {
				code += &format!("#[path = {:?}] mod {};\n", file, module);
			}
		}
		let exports = "super::BruteForce {
			assert_in_bounds: brute_force::assert_in_bounds,
			assert_right: brute_force::assert_right,
		}";
		let brute_force = optional(&problem.join("judge/brute_force.rs"), |_| exports.to_string());
		code += &format!("usual_tests!({:?}, {});\n}}\n", stem(problem), brute_force);
	}
	code
}

/// For the benchmark, and for the test that these inputs keep the bounds.
pub fn worst_inputs(problems: &[PathBuf]) -> String {
	let mut code = String::from("pub fn worst_inputs(problem: &str) -> Vec<String> {\n");
	code += "match problem {\n";
	for problem in problems {
		let worst = problem.join("judge/worst.rs");
		if worst.is_file() {
			code += &format!("{:?} => {}\n", stem(problem), mount(&worst, "it::inputs()"));
		}
	}
	code + "_ => Vec::new(),\n}\n}\n"
}
