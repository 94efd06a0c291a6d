//! The `run` command.
use super::options::Options;
use super::program::{compile, Ending, Limits, Source};
use super::verdict::fault_of;
use crate::args::Args;
use crate::catalog;
use crate::console::{note, Stop};
use crate::limit::Limit;
use std::ffi::OsString;
use std::path::Path;

pub fn run(words: &[OsString]) -> Result<(), Stop> {
	let args = Args::parse(words, &["--edition", "--memory-limit"], &["--plain"])?;
	let (target, arguments) =
		args.positional.split_first().ok_or("expected a file; see --help".to_string())?;
	let (options, plain) = (Options::read(&args, None)?, args.get("--plain").is_some());
	let source = match catalog::problem(&target.to_string_lossy()) {
		Some(problem) => Source::of_kit(problem.solution(plain)?, options.edition),
		None if plain => Err(format!("--plain takes a problem's name, not {target:?}")),
		None => Source::of_user(Path::new(target), options.edition),
	};
	let program = compile(source?)?;

	// A person may be typing the input.
	let limits = Limits { seconds: Limit::fixed(f64::INFINITY), ..options.limits };
	let ending = program.run_attached(arguments, limits)?.ending;
	let code = match ending {
		Ending::Finished => return Ok(()),
		Ending::Crashed(status) => status.code(),
		_ => None,
	};
	if code.is_none() {
		note(&format!("the program was stopped: {}\n", fault_of(ending, limits)));
	}
	Err(code.map_or(Stop::Failed, Stop::Exited))
}
