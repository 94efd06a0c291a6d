//! The options that the judging commands share.
use super::comparison::{Comparison, Tokens};
use super::program::{Build, Limits, Program, Source};
use crate::args::Args;
use crate::bundle::Purpose;
use crate::catalog::{self, Problem};
use crate::console::warn;
use crate::limit::Limit;
use crate::suggest::unknown;
use crate::target::Target;
use std::ffi::OsStr;
use std::path::Path;

const DEFAULT_SECONDS: f64 = 2.0;
const DEFAULT_MEGABYTES: u64 = 1024;

/// Those that take a value, and those that take none.
pub const VALUED: [&str; 5] =
	["--edition", "--time-limit", "--memory-limit", "--tolerance", "--checker"];
pub const FLAGS: [&str; 2] = ["--exact", "--debug"];

pub struct Options {
	build: Build,
	pub limits: Limits,
	tokens: Tokens,
}

impl Options {
	pub fn read(args: &Args, problem: Option<&'static Problem>) -> Result<Options, String> {
		let editions = ["2015", "2018", "2021", "2024"].map(|year| (year, year));
		let edition = args.choice("--edition", &editions)?;
		let build = Build { edition, is_debug: args.has("--debug") };
		let seconds = args.number("--time-limit", "a number of seconds", 0.001..=3600.0)?;
		let seconds =
			Limit::choose(seconds, problem.and_then(Problem::time_limit), DEFAULT_SECONDS);
		let megabytes = args.number("--memory-limit", "a number of megabytes", 1..=1 << 20)?;
		let megabytes =
			Limit::choose(megabytes, problem.and_then(Problem::memory_limit), DEFAULT_MEGABYTES);
		let tolerance = args.number("--tolerance", "a number", 0.0..=1.0)?;
		args.at_most_one_of(["--checker", "--tolerance"])?;
		args.at_most_one_of(["--checker", "--exact"])?;
		let check = problem.and_then(|problem| problem.check);
		let tokens = Tokens { check, tolerance, exact: args.has("--exact") };
		let limits = Limits { seconds, megabytes };
		Ok(Options { build, limits, tokens })
	}

	pub fn solution(&self, target: &Target) -> Result<Source, String> {
		let purpose = if self.build.is_debug { Purpose::Local } else { Purpose::Submission };
		let source = match target {
			Target::File(path) => Source::of_user(path, self.build, purpose)?,
			Target::Kit(_, code) => Source::of_kit(code, self.build)?,
		};
		if self.build.is_debug && source.bundle().is_none() {
			warn("The option --debug cannot change a program that is already built.");
		}
		Ok(source)
	}

	/// The file that an option names, if it is given.
	pub fn helper(
		&self,
		args: &Args,
		option: &str,
		role: &'static str,
	) -> Result<Option<Source>, String> {
		let Some(file) = args.get(option) else { return Ok(None) };
		// A helper's debug prints would spoil the input or the answer, even under --debug.
		match Source::of_user(Path::new(file), self.build, Purpose::Submission) {
			Ok(source) => Ok(Some(source.serving_as(role))),
			Err(cause) => Err(format!("The {role} cannot be used. {cause}")),
		}
	}

	/// For a generator, a brute force or a checker, which need not be fast or small.
	pub fn helper_limits(&self) -> Limits {
		let seconds = (self.limits.seconds.amount * 5.0).max(10.0);
		Limits::fixed(seconds, self.limits.megabytes.amount.max(DEFAULT_MEGABYTES))
	}

	pub fn comparison(&self, checker: Option<Program>) -> Comparison {
		let by_program = |checker| Comparison::Checker(checker, self.helper_limits());
		checker.map_or(Comparison::Tokens(self.tokens), by_program)
	}
}

pub fn problem_named(name: &OsStr) -> Result<&'static Problem, String> {
	let name = name.to_string_lossy();
	catalog::problem(&name).ok_or_else(|| unknown("problem", &name, catalog::problem_names()))
}
