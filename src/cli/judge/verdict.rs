//! Runs a solution on one case and gives the verdict.
use super::comparison::Comparison;
use super::program::{Ending, Limits, Program, Run};
use crate::cases::Case;
use crate::console::Stop;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
	Accepted,
	WrongAnswer,
	RuntimeError,
	OutOfTime,
	OutOfMemory,
	/// It ran, but there is nothing to compare with.
	Unjudged,
}

impl Verdict {
	pub fn label(self) -> &'static str {
		match self {
			Verdict::Accepted => "AC",
			Verdict::WrongAnswer => "WA",
			Verdict::RuntimeError => "RE",
			Verdict::OutOfTime => "TLE",
			Verdict::OutOfMemory => "MLE",
			Verdict::Unjudged => "??",
		}
	}
}

pub struct Outcome {
	pub verdict: Verdict,
	/// One line: why it failed, or what is odd about a pass.
	pub remark: Option<String>,
	pub run: Run,
}

pub struct Judge<'a> {
	pub solution: &'a Program,
	pub comparison: Comparison,
	pub limits: Limits,
}

impl Judge<'_> {
	/// The time that the solution and its checker have used so far.
	pub fn time_used(&self) -> Duration {
		match &self.comparison {
			Comparison::Tokens(_) => self.solution.time_used(),
			Comparison::Checker(checker, _) => self.solution.time_used() + checker.time_used(),
		}
	}

	pub fn judge(&self, case: &Case) -> Result<Outcome, Stop> {
		let expected_bytes = case.expected.as_ref().map_or(0, String::len);
		let run = self.solution.run(&[], &case.input, self.limits, expected_bytes)?;
		let fault = Some(run.usage.describe(self.limits));
		let (verdict, remark) = match (run.usage.ending, &case.expected) {
			(Ending::Crashed(_), _) => (Verdict::RuntimeError, fault),
			(Ending::OutOfTime | Ending::Stalled, _) => (Verdict::OutOfTime, fault),
			(Ending::OutOfMemory, _) => (Verdict::OutOfMemory, fault),
			(Ending::Flooded, _) => (Verdict::WrongAnswer, fault),
			(Ending::Finished, None) => (
				Verdict::Unjudged,
				Some("This input has no answer, so it is not a pass.".to_string()),
			),
			(Ending::Finished, Some(expected)) => {
				match self.comparison.compare(case, expected, &run)? {
					Ok(remark) => (Verdict::Accepted, remark),
					Err(fault) => (Verdict::WrongAnswer, Some(fault)),
				}
			}
		};
		Ok(Outcome { verdict, remark, run })
	}
}
