//! The `run` command.
use super::options::Options;
use super::program::{compile, Ending, Limits};
use crate::args::Args;
use crate::console::{note, Stop};
use crate::limit::Limit;
use crate::target::Target;
use crate::text;
use std::ffi::OsString;
use std::path::Path;

pub fn run(words: &[OsString]) -> Result<(), Stop> {
	let valued = ["--input", "--edition", "--memory-limit"];
	let args = Args::parse(words, &valued, &["--plain", "--debug"])?;
	let Some((target, arguments)) = args.positional.split_first() else {
		return Err("Give the file to run, as in `astar-kit run main.rs`.".into());
	};
	let options = Options::read(&args, None)?;
	let source = options.solution(&Target::read(target, &args)?)?;
	let input = args.get("--input").map(|file| text::read(Path::new(file))).transpose()?;
	let input = input.as_deref().map(text::normalized);
	let program = compile(source)?;

	// A person may be typing the input.
	let limits = Limits { seconds: Limit::fixed(f64::INFINITY), ..options.limits };
	let usage = program.run_attached(arguments, input.as_deref(), limits)?;
	let exit_code = match usage.ending {
		Ending::Finished => return Ok(()),
		Ending::Crashed(status) => status.code(),
		_ => None,
	};
	// A crash on Windows has a negative code, which we cannot pass on.
	if exit_code.map_or(true, |code| code < 0) {
		note(&format!("The program was stopped. {}\n", usage.describe(limits)));
	}
	Err(exit_code.map_or(Stop::Failed, Stop::Exited))
}
