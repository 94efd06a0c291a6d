//! The one way in which every command compiles a program and runs it.
mod compile;
mod limits;
mod project;
mod scratch;
mod source;
mod supervise;
mod system;

pub use compile::{compile, compile_all};
pub use limits::{Ending, Limits, Usage};
pub use source::{Build, Source};
pub use system::obey_signal;

use crate::console::Stop;
use limits::SPARE_OUTPUT;
use scratch::Scratch;
use std::cell::Cell;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use supervise::{supervise, Streams};

/// A program that is ready to run.
pub struct Program {
	file: PathBuf,
	time_used: Cell<Duration>,
	/// If we compiled the program, its file is removed when this is dropped.
	_folder: Option<Scratch>,
}

/// What a program did with one input. Its streams stay on disk until this goes.
pub struct Run {
	pub usage: Usage,
	pub stdout: String,
	pub stderr: String,
	folder: Scratch,
}

impl Program {
	fn new(file: PathBuf, folder: Option<Scratch>) -> Program {
		Program { file, time_used: Cell::default(), _folder: folder }
	}

	/// The time of all calls of `run` so far.
	pub fn time_used(&self) -> Duration {
		self.time_used.get()
	}

	/// Runs in an empty folder, where it cannot overwrite its streams by accident. The streams are
	/// files, not pipes, so that nothing which the program does or omits can block us.
	pub fn run(
		&self,
		arguments: &[OsString],
		input: &str,
		limits: Limits,
		expected_bytes: usize,
	) -> Result<Run, Stop> {
		let folder = Scratch::new()?;
		let failed = |error| folder.fault(error);
		let [stdout, stderr, work] = ["output", "errors", "work"].map(|it| folder.path.join(it));
		fs::create_dir(&work).map_err(failed)?;
		let mut command = Command::new(&self.file);
		command.args(arguments).current_dir(work);
		command.stdin(input_file(&folder, input)?);
		command.stdout(File::create(&stdout).map_err(failed)?);
		command.stderr(File::create(&stderr).map_err(failed)?);
		let most_bytes = SPARE_OUTPUT + expected_bytes as u64;
		let streams = Streams::Files { paths: &[&stdout, &stderr], most_bytes };
		let mut usage = supervise(&mut command, Some(limits), streams)?;
		self.time_used.set(self.time_used() + usage.time);

		let text = |path| fs::read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
		let (stdout, stderr) = (text(&stdout).map_err(failed)?, text(&stderr).map_err(failed)?);
		// One huge allocation fails before any of it is in use.
		let is_refusal = |line: &str| line.starts_with("memory allocation of ");
		if matches!(usage.ending, Ending::Crashed(_)) && stderr.lines().any(is_refusal) {
			usage.ending = Ending::OutOfMemory;
		}
		Ok(Run { usage, stdout, stderr, folder })
	}

	/// Runs in the user's folder and prints to our output. With no `input`, it reads ours.
	pub fn run_attached(
		&self,
		arguments: &[OsString],
		input: Option<&str>,
		limits: Limits,
	) -> Result<Usage, Stop> {
		let folder = Scratch::new()?;
		let mut command = Command::new(&self.file);
		if let Some(input) = input {
			command.stdin(input_file(&folder, input)?);
		}
		supervise(command.args(arguments), Some(limits), Streams::Ours)
	}
}

fn input_file(folder: &Scratch, input: &str) -> Result<File, String> {
	let path = folder.path.join("input");
	fs::write(&path, input).and_then(|()| File::open(path)).map_err(|error| folder.fault(error))
}

impl Run {
	/// The paths of the input, the output and `expected`, as a checker takes them.
	pub fn files_with(&self, expected: &str) -> Result<[OsString; 3], String> {
		let paths = ["input", "output", "expected"].map(|name| self.folder.path.join(name));
		fs::write(&paths[2], expected).map_err(|error| self.folder.fault(error))?;
		Ok(paths.map(PathBuf::into_os_string))
	}
}
