//! Test cases: a problem's samples, those that its generator makes, and a user's files.
pub mod folder;
pub mod generated;

use crate::catalog::Problem;
use crate::text;

pub struct Case {
	pub name: String,
	pub input: String,
	pub expected: Option<String>,
}

impl Case {
	/// A judge's files have no byte-order mark or carriage return, whatever saved these.
	pub fn new(name: &str, input: &str, expected: Option<&str>) -> Case {
		let clean = |text: &str| {
			text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
		};
		Case { name: text::printable(name), input: clean(input), expected: expected.map(clean) }
	}
}

pub fn samples_of(problem: &Problem) -> Result<Vec<Case>, String> {
	let mut cases = Vec::new();
	for &(name, input, output) in problem.samples {
		let output = output.ok_or(format!("{}: {name}.in has no .out", problem.name))?;
		cases.push(Case::new(name, input, Some(output)));
	}
	cases.sort_by_cached_key(|case| order(&case.name));
	Some(cases).filter(|cases| !cases.is_empty()).ok_or(format!("{} has no samples", problem.name))
}

/// A sort key that puts 2 before 10.
fn order(name: &str) -> (String, usize, String) {
	let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
	(stem.to_string(), name.len(), name.to_string())
}
