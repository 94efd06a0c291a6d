//! Reads a problem's `bad_inputs.txt`. `problems/README.md` gives the format.
use crate::catalog::Problem;
use crate::process::read;

#[derive(Default)]
pub struct BadInputs {
	/// Each input, with a part of the error message that it must get.
	pub refusals: Vec<(String, String)>,
	/// The good input that the tests spoil, if it is not the first sample.
	pub clean: Option<String>,
	/// No count says where the input stops, so nothing can be left over.
	pub runs_to_the_end: bool,
	/// No token is bad in itself.
	pub takes_any_word: bool,
}

impl BadInputs {
	pub fn of(problem: &Problem) -> Option<BadInputs> {
		let file = problem.file("judge/bad_inputs.txt");
		if !file.is_file() {
			return None;
		}
		let mut rules = BadInputs::default();
		for line in read(&file).lines().filter(|line| !line.is_empty() && !line.starts_with("# ")) {
			if let Some((input, cause)) = line.split_once(" => ") {
				rules.refusals.push((input.replace('/', "\n"), cause.to_string()));
			} else if let Some(input) = line.strip_prefix("start from: ") {
				rules.clean = Some(input.replace('/', "\n") + "\n");
			} else if line == "the input runs to the end" {
				rules.runs_to_the_end = true;
			} else if line == "any word is a token" {
				rules.takes_any_word = true;
			} else {
				panic!("{file:?}: expected \"INPUT => CAUSE\", found {line:?}");
			}
		}
		Some(rules)
	}
}
