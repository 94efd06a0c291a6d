//! Decides whether an output is right.
use super::program::{Ending, Limits, Program, Run};
use super::verdict::fault_of;
use crate::console::Stop;
use crate::parts::checking::{same_tokens, tokens_agree, Checked, Checker};
use crate::text::clip;

pub enum Comparison {
	Tokens(Tokens),
	/// The user's own program.
	Checker(Program, Limits),
}

#[derive(Clone, Copy)]
pub struct Tokens {
	/// The problem's, where many answers are right.
	pub check: Option<Checker>,
	pub tolerance: Option<f64>,
	pub exact: bool,
}

impl Comparison {
	pub fn compare(&self, input: &str, expected: &str, run: &Run) -> Result<Checked, Stop> {
		let (checker, limits) = match self {
			Comparison::Tokens(tokens) => return Ok(tokens.compare(input, expected, &run.stdout)),
			Comparison::Checker(checker, limits) => (checker, *limits),
		};
		let checking = checker.run(&run.files_with(expected)?, "", limits, 0)?;
		match checking.usage.ending {
			Ending::Finished => Ok(Ok(None)),
			// A panic counts, as `assert!` is the shortest way to refuse.
			Ending::Crashed(status) if status.code().is_some() => {
				let lines = checking.stdout.lines().chain(checking.stderr.lines());
				let said = lines.filter(|line| !line.is_empty() && !line.starts_with("note: "));
				let said: Vec<String> = said.take(3).map(clip).collect();
				Ok(Err(format!("the checker refuses it ({status}) {}", said.join(" "))))
			}
			ending => Err(format!("the checker failed: {}", fault_of(ending, limits)).into()),
		}
	}
}

impl Tokens {
	fn compare(&self, input: &str, expected: &str, actual: &str) -> Checked {
		let remark = match (self.tolerance, self.check) {
			(Some(most), _) => tokens_agree(expected, actual, |a, b| are_close(a, b, most))?,
			(None, Some(check)) => check(input, expected, actual)?,
			(None, None) => same_tokens(expected, actual)?,
		};
		// Another right answer may have another number of lines.
		let count = |text: &str| text.split_ascii_whitespace().count();
		let wrong_line = first_wrong_line(expected, actual, |a, b| count(a) == count(b));
		let wrong_line = wrong_line.filter(|_| count(expected) == count(actual));
		let shape = |line: &str| -> Vec<String> {
			let gaps = line.trim_end().split(|c: char| !c.is_ascii_whitespace());
			let indent = line.starts_with(char::is_whitespace).then(String::new);
			gaps.filter(|gap| !gap.is_empty()).map(String::from).chain(indent).collect()
		};
		match (wrong_line, self.exact) {
			(Some(line), true) => Err(format!("line {line}: the tokens are on the wrong lines")),
			(Some(line), false) => Ok(Some(format!(
				"warning: from line {line} the tokens are on the wrong lines, which --exact refuses"
			))),
			(None, true) if count(expected) == count(actual) => {
				match first_wrong_line(expected, actual, |a, b| shape(a) == shape(b)) {
					Some(line) => Err(format!("line {line}: the spaces differ")),
					None => Ok(remark),
				}
			}
			(None, _) => Ok(remark),
		}
	}
}

/// Blank lines at the end do not count.
fn first_wrong_line(
	expected: &str,
	actual: &str,
	agree: impl Fn(&str, &str) -> bool,
) -> Option<usize> {
	let mut pairs = expected.trim_end().lines().zip(actual.trim_end().lines());
	pairs.position(|(wanted, found)| !agree(wanted, found)).map(|index| index + 1)
}

/// Within the tolerance, absolute or relative. A word must match exactly.
fn are_close(wanted: &str, found: &str, tolerance: f64) -> bool {
	let number = |token: &str| token.parse::<f64>().ok().filter(|value| value.is_finite());
	// An error of exactly the tolerance must pass, however the floats round.
	let is_near = |(a, b): (f64, f64)| (a - b).abs() <= tolerance * (1.0 + 1e-7) * a.abs().max(1.0);
	wanted == found || number(wanted).zip(number(found)).is_some_and(is_near)
}
