//! Decides whether an output is right.
use super::program::{Ending, Limits, Program, Run};
use super::tolerance::are_close;
use crate::cases::Case;
use crate::console::Stop;
use crate::display::clip;
use crate::parts::checking::{same_tokens, tokens_agree, Checked, Checker, BAD_CASE};
use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::process::ExitStatus;

// Exit codes of a checker.
const TESTLIB_FAILURE: i32 = 3;
const KATTIS_ACCEPTS: i32 = 42;
const KATTIS_REJECTS: i32 = 43;
const WINDOWS_CRASHES: RangeInclusive<u32> = 0x8000_0000..=0xCFFF_FFFF;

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
	pub fn compare(&self, case: &Case, expected: &str, run: &Run) -> Result<Checked, Stop> {
		match self {
			Comparison::Checker(checker, limits) => {
				ask(checker, *limits, case, &run.files_with(expected)?)
			}
			Comparison::Tokens(tokens) => {
				match tokens.compare(&case.input, expected, &run.stdout) {
					Err(fault) if fault.contains(BAD_CASE) => Err(checker_failure(
						case,
						"The input or the answer is not valid for this problem.",
					)),
					checked => Ok(checked),
				}
			}
		}
	}
}

/// Runs the user's checker.
fn ask(
	checker: &Program,
	limits: Limits,
	case: &Case,
	files: &[OsString],
) -> Result<Checked, Stop> {
	let checking = checker.run(files, "", limits, 0)?;
	let lines = checking.stdout.lines().chain(checking.stderr.lines());
	let said = lines.filter(|line| !line.is_empty() && !line.starts_with("note: "));
	let said: Vec<String> = said.take(3).map(clip).collect();
	let mut said =
		if said.is_empty() { String::new() } else { format!(" It said: {}", said.join(" ")) };
	if let Ending::Crashed(status) = checking.usage.ending {
		if matches!(status.code(), Some(KATTIS_ACCEPTS | KATTIS_REJECTS)) {
			said += " A checker for Kattis needs changes. Here it gets the paths of the input, \
				the output and the answer, and it accepts with exit code 0.";
		}
	}
	match checking.usage.ending {
		Ending::Finished => Ok(Ok(None)),
		Ending::Crashed(status) if is_rejection(status) => {
			Ok(Err(format!("The checker rejected the output, with {status}.{said}")))
		}
		_ => Err(checker_failure(case, &(checking.usage.describe(limits) + &said))),
	}
}

fn checker_failure(case: &Case, cause: &str) -> Stop {
	let name = &case.name;
	format!("The checker failed on case {name}, so your solution has no verdict. {cause}").into()
}

/// Whether a checker that did not accept means "wrong answer", and has not failed by itself.
/// A Rust panic is a rejection, because `assert!` is the shortest way to write one.
fn is_rejection(status: ExitStatus) -> bool {
	match status.code() {
		None => false, // a signal
		Some(TESTLIB_FAILURE | KATTIS_ACCEPTS) => false,
		Some(126..=159) => false, // a shell could not start a program, or saw it crash
		Some(code) => !WINDOWS_CRASHES.contains(&(code as u32)),
	}
}

impl Tokens {
	fn compare(&self, input: &str, expected: &str, actual: &str) -> Checked {
		let remark = match (self.tolerance, self.check) {
			(Some(most), _) => tokens_agree(expected, actual, |a, b| are_close(a, b, most))?,
			(None, Some(check)) => check(input, expected, actual)?,
			(None, None) => same_tokens(expected, actual)?,
		};
		// Another right answer may have another number of tokens, and so another layout.
		let count = |text: &str| text.split_ascii_whitespace().count();
		if count(expected) != count(actual) {
			return Ok(remark);
		}
		if let Some(line) = first_wrong_line(expected, actual, |a, b| count(a) == count(b)) {
			let fault = format!("From line {line} on, the tokens are on the wrong lines.");
			if self.exact {
				return Err(fault);
			}
			return Ok(Some(format!("warning: {fault} With --exact, this is a wrong answer.")));
		}
		if self.exact {
			if let Some(line) = first_wrong_line(expected, actual, |a, b| gaps(a) == gaps(b)) {
				return Err(format!("The spaces on line {line} are different."));
			}
		}
		Ok(remark)
	}
}

/// Whether the line is indented, and its runs of white space.
fn gaps(line: &str) -> (bool, Vec<&str>) {
	let line = line.trim_end();
	let runs = line.split(|c: char| !c.is_ascii_whitespace()).filter(|run| !run.is_empty());
	(line.starts_with(char::is_whitespace), runs.collect())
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
