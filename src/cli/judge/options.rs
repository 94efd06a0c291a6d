//! The options that the judging commands share.
use super::comparison::{Comparison, Tokens};
use super::program::{unenforced, Limits, Program, Source};
use crate::args::Args;
use crate::catalog::{self, Problem};
use crate::console::note;
use crate::limit::Limit;
use crate::suggest::unknown;
use std::ffi::OsStr;
use std::path::Path;

pub const DEFAULT_EDITION: &str = "2021";
const DEFAULT_SECONDS: f64 = 2.0;
const DEFAULT_MEGABYTES: u64 = 1024;

/// Those that take a value, and those that take none.
pub const VALUED: [&str; 5] =
	["--edition", "--time-limit", "--memory-limit", "--tolerance", "--checker"];
pub const FLAGS: [&str; 1] = ["--exact"];

pub struct Options {
	pub edition: &'static str,
	pub limits: Limits,
	tokens: Tokens,
}

impl Options {
	pub fn read(args: &Args, problem: Option<&'static Problem>) -> Result<Options, String> {
		let editions = ["2015", "2018", "2021", "2024"].map(|year| (year, year));
		let edition = args.choice("--edition", &editions)?.unwrap_or(DEFAULT_EDITION);
		let seconds = args.number("--time-limit", "seconds", 0.001..=3600.0)?;
		let seconds =
			Limit::choose(seconds, problem.and_then(Problem::time_limit), DEFAULT_SECONDS);
		let megabytes = args.number("--memory-limit", "megabytes", 1..=1 << 20)?;
		let megabytes =
			Limit::choose(megabytes, problem.and_then(Problem::memory_limit), DEFAULT_MEGABYTES);
		let tolerance = args.number("--tolerance", "a number", 0.0..=1.0)?;
		args.at_most_one_of(["--checker", "--tolerance"])?;
		args.at_most_one_of(["--checker", "--exact"])?;
		let check = problem.and_then(|problem| problem.check);
		let tokens = Tokens { check, tolerance, exact: args.get("--exact").is_some() };
		let limits = Limits { seconds, megabytes };
		if let Some(lacks) = unenforced() {
			note(&format!("note: {lacks}\n"));
		}
		Ok(Options { edition, limits, tokens })
	}

	/// The file that an option names, if it is given.
	pub fn helper(
		&self,
		args: &Args,
		option: &str,
		role: &'static str,
	) -> Result<Option<Source>, String> {
		let source = |file| Source::of_user(Path::new(file), self.edition);
		let source = args.get(option).map(source).transpose();
		let source = source.map_err(|cause| format!("{role}: {cause}"))?;
		Ok(source.map(|source| source.serving_as(role)))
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
