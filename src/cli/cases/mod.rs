//! Test cases: a problem's samples, those that its generator makes, and a user's files.
pub mod folder;
pub mod generated;
mod layout;
mod save;

pub use save::save;

use crate::catalog::Problem;
use crate::display::printable;
use crate::text;

pub struct Case {
	pub name: String,
	pub input: String,
	pub expected: Option<String>,
}

impl Case {
	/// A judge's files have no byte-order mark or carriage return, whatever saved these.
	pub fn new(name: &str, input: &str, expected: Option<&str>) -> Case {
		Case {
			name: printable(name),
			input: text::normalized(input),
			expected: expected.map(text::normalized),
		}
	}
}

pub fn samples_of(problem: &Problem) -> Result<Vec<Case>, String> {
	let mut cases = Vec::new();
	for &(name, input, output) in problem.samples {
		let output =
			output.ok_or(format!("The sample {name} of {} has no .out file.", problem.name))?;
		cases.push(Case::new(name, input, Some(output)));
	}
	cases.sort_by_cached_key(|case| order(&case.name));
	if cases.is_empty() {
		return Err(format!("The problem {} has no samples.", problem.name));
	}
	Ok(cases)
}

/// A sort key that puts 2 before 10.
fn order(name: &str) -> (String, usize, String) {
	let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
	(stem.to_string(), name.len(), name.to_string())
}
