//! Running programs and asserting on what they did.
use crate::scratch::Scratch;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

/// Only there to turn a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(300);
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Debug)]
pub struct Ran {
	pub code: Option<i32>,
	pub stdout: String,
	pub stderr: String,
}

pub fn binary(name: &str) -> PathBuf {
	let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
	Path::new(env!("CARGO_BIN_EXE_astar-kit")).with_file_name(file)
}

pub fn run(command: &mut Command, stdin: impl AsRef<[u8]>) -> Ran {
	let scratch = Scratch::new().unwrap();
	let file = |name| scratch.path.join(name);
	let [out, err] = ["out", "err"].map(|name| File::create(file(name)).unwrap());
	let stdin = File::open(write(&scratch, "in", stdin)).unwrap();
	let (started, mut child) =
		(Instant::now(), command.stdin(stdin).stdout(out).stderr(err).spawn().unwrap());
	while child.try_wait().unwrap().is_none() {
		if started.elapsed() > PATIENCE {
			child.kill().unwrap();
		}
		// A long run is checked less often, so that waiting takes almost no CPU time.
		let pause = Duration::from_micros(300) + started.elapsed() / 20;
		std::thread::sleep(pause.min(Duration::from_millis(20)));
	}
	let [stdout, stderr] = ["out", "err"].map(|name| fs::read_to_string(file(name)).unwrap());
	// Outside Linux, the command notes which limits the system lacks. No test depends on that.
	let is_about_the_system = |line: &str| line.starts_with("note: On this system, ");
	let stderr = stderr.split_inclusive('\n').filter(|line| !is_about_the_system(line)).collect();
	Ran { code: child.wait().unwrap().code(), stdout, stderr }
}

pub fn solve(problem: &str, input: impl AsRef<[u8]>) -> Ran {
	run(&mut Command::new(binary(problem)), input)
}

/// The command, with its arguments split at spaces, in the repository's root.
pub fn kit(arguments: &str) -> Command {
	let mut command = Command::new(binary("astar-kit"));
	command.args(arguments.split_whitespace()).current_dir(ROOT).env_remove("COLUMNS");
	command
}

pub fn write(folder: &Scratch, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
	let path = folder.path.join(name);
	fs::create_dir_all(path.parent().unwrap()).unwrap();
	fs::write(&path, content).unwrap();
	path
}

pub fn read(path: impl AsRef<Path>) -> String {
	let path = Path::new(ROOT).join(path);
	fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"))
}

/// What a folder holds, by name.
pub fn entries(folder: impl AsRef<Path>) -> Vec<PathBuf> {
	let folder = Path::new(ROOT).join(folder);
	let listing = folder.read_dir().unwrap_or_else(|error| panic!("{folder:?}: {error}"));
	let mut paths: Vec<PathBuf> = listing.map(|entry| entry.unwrap().path()).collect();
	paths.sort();
	paths
}

/// The files in a folder that end in `.extension`, by name.
pub fn files(folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
	let mut paths = entries(folder);
	paths.retain(|path| path.extension() == Some(extension.as_ref()));
	paths
}

/// Compiles by bare `rustc`, which must not warn. `ASTAR_KIT_RUSTC` names another compiler.
pub fn compile(folder: &Scratch, source: &str, flags: &[&str]) -> PathBuf {
	let compiler = std::env::var_os("ASTAR_KIT_RUSTC").unwrap_or("rustc".into());
	let file = write(folder, "main.rs", source);
	run(Command::new(compiler).args(flags).arg(&file).current_dir(&folder.path), "").quiet();
	file.with_extension(std::env::consts::EXE_EXTENSION)
}

impl Ran {
	/// The output of a run that succeeded with nothing on stderr.
	#[track_caller]
	pub fn quiet(self) -> String {
		assert!(
			self.code == Some(0) && self.stderr.is_empty(),
			"{:?}\n{}{}",
			self.code,
			self.stderr,
			self.stdout
		);
		self.stdout
	}

	/// The output of a run that succeeded, perhaps with notes on stderr.
	#[track_caller]
	pub fn succeeded(self) -> String {
		let has_only_notes = self.stderr.lines().all(|line| line.starts_with("note: "));
		assert!(self.code == Some(0) && has_only_notes, "{:?}\n{}", self.code, self.stderr);
		self.stdout
	}

	/// One line on stderr that holds `cause`, nothing on stdout, and exit code 2.
	#[track_caller]
	pub fn refused(&self, cause: &str) {
		let one_line = self.stderr.starts_with("error: ") && self.stderr.lines().count() == 1;
		let clean = self.code == Some(2) && self.stdout.is_empty() && one_line;
		assert!(
			clean && self.stderr.contains(cause),
			"expected a refusal with {cause:?}: {self:?}"
		);
	}
}
