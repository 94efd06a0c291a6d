//! Programs that are trusted: those that make an input, or its expected output.
use super::program::{Build, Ending, Limits, Program, Source};
use crate::cases::Case;
use crate::catalog::{Generator, Problem};
use crate::console::Stop;
use crate::display::excerpt;
use std::ffi::OsString;

const KIT_ROLE: &str = "kit's solution";
const KIT_LIMITS: Limits = Limits::fixed(300.0, 1024);

pub struct Reference<'a> {
	pub program: &'a Program,
	pub role: &'static str,
	pub limits: Limits,
}

impl Reference<'_> {
	pub fn of_kit(program: &Program) -> Reference<'_> {
		Reference { program, role: KIT_ROLE, limits: KIT_LIMITS }
	}

	/// The input, with this program's output as the expected one.
	pub fn case(&self, name: &str, input: &str) -> Result<Case, Stop> {
		Ok(Case::new(name, input, Some(&self.output(name, &[], input)?)))
	}

	/// A fault is reported as this program's, never as the solution's.
	pub fn output(&self, name: &str, arguments: &[OsString], input: &str) -> Result<String, Stop> {
		let run = self.program.run(arguments, input, self.limits, 0)?;
		if run.usage.ending == Ending::Finished {
			return Ok(run.stdout);
		}
		let fault = run.usage.describe(self.limits);
		let mut message = format!("The {} failed on {name}. {fault}\n", self.role);
		for (title, stream) in [("input", input), ("stderr", run.stderr.trim())] {
			if !stream.is_empty() {
				message += &format!("  {title}:\n{}", excerpt(stream));
			}
		}
		Err(message.trim_end().to_string().into())
	}
}

pub fn kit_solution(problem: &Problem) -> Result<Source, String> {
	Ok(Source::of_kit(problem.source, Build::default())?.serving_as(KIT_ROLE))
}

pub fn generator_of(problem: &Problem) -> Result<&Generator, String> {
	problem.generator.as_ref().ok_or(format!("The problem {} has no generator.", problem.name))
}
