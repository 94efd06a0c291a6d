//! Runs a solution on one case and gives the verdict.
use super::comparison::Comparison;
use super::program::{Ending, Limits, Program, Run, SPARE_OUTPUT};
use crate::cases::Case;
use crate::console::Stop;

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
	pub fn judge(&self, case: &Case) -> Result<Outcome, Stop> {
		let expected_bytes = case.expected.as_ref().map_or(0, String::len);
		let run = self.solution.run(&[], &case.input, self.limits, expected_bytes)?;
		let fault = Some(fault_of(run.usage.ending, self.limits));
		let (verdict, remark) = match (run.usage.ending, &case.expected) {
			(Ending::Crashed(_), _) => (Verdict::RuntimeError, fault),
			(Ending::OutOfTime, _) => (Verdict::OutOfTime, fault),
			(Ending::OutOfMemory, _) => (Verdict::OutOfMemory, fault),
			(Ending::Flooded, _) => (Verdict::WrongAnswer, fault),
			(Ending::Finished, None) => {
				(Verdict::Unjudged, Some("no expected output, so it is not a pass".to_string()))
			}
			(Ending::Finished, Some(expected)) => {
				match self.comparison.compare(&case.input, expected, &run)? {
					Ok(remark) => (Verdict::Accepted, remark),
					Err(fault) => (Verdict::WrongAnswer, Some(fault)),
				}
			}
		};
		Ok(Outcome { verdict, remark, run })
	}
}

pub fn fault_of(ending: Ending, limits: Limits) -> String {
	match ending {
		Ending::Finished => "none".to_string(),
		Ending::Crashed(status) => status.to_string(),
		Ending::OutOfTime => limits.seconds.exceeded("s", "--time-limit"),
		Ending::OutOfMemory => limits.megabytes.exceeded("MB", "--memory-limit"),
		Ending::Flooded => format!("stopped: it printed over {} MiB too much", SPARE_OUTPUT >> 20),
	}
}
