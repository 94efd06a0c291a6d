//! Runs a program on one case and gives the verdict.
use super::scratch::Scratch;
use crate::cases::Case;
use crate::parts::checking::Checker;
use crate::text::excerpt;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{io, thread};

/// How far past the expected output's size a program may print, on both streams together.
const SPARE_OUTPUT: u64 = 64 << 20;

pub struct Outcome {
	/// AC, WA, RE or TLE.
	pub verdict: &'static str,
	pub time: Duration,
	/// What went wrong, in indented lines; empty for AC.
	pub detail: String,
}

pub fn judge(
	program: &Path,
	case: &Case,
	check: Checker,
	limit: Duration,
) -> Result<Outcome, String> {
	let scratch = Scratch::new()?;
	run(program, case, check, limit, &scratch.path)
		.map_err(|error| format!("cannot run {program:?}: {error}"))
}

/// The streams are files, not pipes, so that nothing the program does or omits can block us.
fn run(
	program: &Path,
	case: &Case,
	check: Checker,
	limit: Duration,
	folder: &Path,
) -> io::Result<Outcome> {
	let [stdin, stdout, stderr] = ["stdin", "stdout", "stderr"].map(|name| folder.join(name));
	fs::write(&stdin, &case.input)?;
	let (out, err) = (File::create(&stdout)?, File::create(&stderr)?);
	let mut command = Command::new(program);
	command.stdin(File::open(&stdin)?).stdout(out.try_clone()?).stderr(err.try_clone()?);
	let size = |file: &File| file.metadata().map_or(0, |about| about.len());
	let flooded = || size(&out) + size(&err) > SPARE_OUTPUT + case.expected.len() as u64;

	let (started, mut child) = (Instant::now(), command.current_dir(folder).spawn()?);
	let status = loop {
		if let Some(status) = child.try_wait()? {
			break status;
		} else if started.elapsed() > limit || flooded() {
			let _ = child.kill(); // it may just have ended by itself
			break child.wait()?;
		}
		thread::sleep(Duration::from_millis(1));
	};
	let time = started.elapsed();

	let read = |path| fs::read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
	let (verdict, fault) = if flooded() {
		("WA", format!("stopped: it printed over {} MiB too much\n", SPARE_OUTPUT >> 20))
	} else if time > limit {
		("TLE", format!("over the limit of {} s\n", limit.as_secs_f64()))
	} else if !status.success() {
		("RE", format!("{status}\n  stderr:\n{}", excerpt(read(&stderr)?.trim())))
	} else {
		let actual = read(&stdout)?;
		let Err(fault) = check(&case.input, &case.expected, &actual) else {
			return Ok(Outcome { verdict: "AC", time, detail: String::new() });
		};
		let (expected, actual) = (excerpt(&case.expected), excerpt(&actual));
		("WA", format!("{fault}\n  expected:\n{expected}  actual:\n{actual}"))
	};
	Ok(Outcome { verdict, time, detail: format!("  {fault}  input:\n{}", excerpt(&case.input)) })
}
