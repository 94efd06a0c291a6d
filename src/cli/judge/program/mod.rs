//! The one way in which every command compiles a program and runs it.
mod compile;
mod scratch;
mod supervise;
mod system;

pub use compile::{compile, compile_all, Source};
pub use supervise::{Ending, Limits, Usage};
pub use system::{end_by_signal, unenforced};

use crate::console::Stop;
use scratch::Scratch;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::process::Command;
use supervise::{supervise, Streams};

/// How far past the expected output's size a program may print, on both streams together.
pub const SPARE_OUTPUT: u64 = 64 << 20;

/// A compiled program. Its file goes when this does.
pub struct Program {
	file: PathBuf,
	_folder: Scratch,
}

/// What a program did with one input. Its streams stay on disk until this goes.
pub struct Run {
	pub usage: Usage,
	pub stdout: String,
	pub stderr: String,
	folder: Scratch,
}

impl Program {
	/// Runs in a folder of its own. The streams are files, not pipes, so that nothing which the
	/// program does or omits can block us.
	pub fn run(
		&self,
		arguments: &[OsString],
		input: &str,
		limits: Limits,
		expected_bytes: usize,
	) -> Result<Run, Stop> {
		let folder = Scratch::new()?;
		let failed = |error: io::Error| format!("cannot use {:?}: {error}", folder.path);
		let [stdin, stdout, stderr] = ["input", "output", "errors"].map(|it| folder.path.join(it));
		let mut command = Command::new(&self.file);
		command.args(arguments).current_dir(&folder.path);
		fs::write(&stdin, input).map_err(failed)?;
		command.stdin(File::open(stdin).map_err(failed)?);
		command.stdout(File::create(&stdout).map_err(failed)?);
		command.stderr(File::create(&stderr).map_err(failed)?);
		let most_bytes = SPARE_OUTPUT + expected_bytes as u64;
		let streams = Streams::Files { paths: &[&stdout, &stderr], most_bytes };
		let mut usage = supervise(&mut command, Some(limits), streams)?;

		let text = |path| fs::read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
		let (stdout, stderr) = (text(&stdout).map_err(failed)?, text(&stderr).map_err(failed)?);
		// One huge allocation fails before any of it is in use.
		let is_refusal = |line: &str| line.starts_with("memory allocation of ");
		if matches!(usage.ending, Ending::Crashed(_)) && stderr.lines().any(is_refusal) {
			usage.ending = Ending::OutOfMemory;
		}
		Ok(Run { usage, stdout, stderr, folder })
	}

	/// Runs in the user's folder, on our own input and output.
	pub fn run_attached(&self, arguments: &[OsString], limits: Limits) -> Result<Usage, Stop> {
		supervise(Command::new(&self.file).args(arguments), Some(limits), Streams::Ours)
	}
}

impl Run {
	/// The paths of the input, the output and `expected`, as a checker takes them.
	pub fn files_with(&self, expected: &str) -> Result<[OsString; 3], String> {
		let paths = ["input", "output", "expected"].map(|name| self.folder.path.join(name));
		let unwritable = |error| format!("cannot write {:?}: {error}", paths[2]);
		fs::write(&paths[2], expected).map_err(unwritable)?;
		Ok(paths.map(PathBuf::into_os_string))
	}
}
