//! The `test` command: bundle, compile, and judge each case.
use super::scratch::Scratch;
use super::verdict::judge;
use crate::args::Args;
use crate::console::{emit, paint, Stop};
use crate::parts::checking;
use crate::suggest::unknown;
use crate::{bundle::bundle, cases, catalog, text};
use std::ffi::{OsStr, OsString};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

const DEFAULT_SECONDS: f64 = 2.0;

pub fn test(words: &[OsString]) -> Result<(), Stop> {
	let args = Args::parse(words, &["--solution", "--samples", "--edition", "--time-limit"], &[])?;
	let editions = ["2015", "2018", "2021", "2024"].map(|year| (year, year));
	let edition = args.choice("--edition", &editions)?.unwrap_or("2021");
	let seconds = args.value("--time-limit", "seconds, from 0.001 to 3600", |word| {
		word.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds))
	})?;
	let mut problem = None;
	if !args.positional.is_empty() {
		let name = args.only("problem")?.to_string_lossy();
		let mistake = || match name.ends_with(".rs") {
			true => format!("{name:?} is no problem; a file goes after --solution"),
			false => unknown("problem", &name, catalog::problem_names()),
		};
		problem = Some(catalog::problem(&name).ok_or_else(mistake)?);
	}
	let needed =
		|| problem.ok_or("expected a problem, or both --solution and --samples".to_string());
	let (file, source) = match args.get("--solution").map(Path::new) {
		Some(path) => (path.file_name(), text::read(path)?),
		None => (None, needed()?.source.to_string()),
	};
	let cases = match args.get("--samples") {
		Some(folder) => cases::in_folder(Path::new(folder))?,
		None => cases::samples_of(needed()?)?,
	};
	let check = problem.map_or(checking::same_tokens as checking::Checker, |problem| problem.check);
	let seconds = seconds.or_else(|| problem?.time_limit()).unwrap_or(DEFAULT_SECONDS);

	let scratch = Scratch::new()?;
	let program =
		compile(&bundle(&source)?, file.unwrap_or("main.rs".as_ref()), edition, &scratch)?;
	let mut passed = 0;
	for case in &cases {
		let outcome = judge(&program, case, check, Duration::from_secs_f64(seconds))?;
		passed += usize::from(outcome.verdict == "AC");
		let verdict = paint(&format!("{:3}", outcome.verdict), outcome.verdict == "AC");
		let milliseconds = outcome.time.as_millis();
		emit(&format!("{verdict} {milliseconds:5} ms  {}\n{}", case.name, outcome.detail))?;
	}
	emit(&format!("{passed} of {} passed\n", cases.len()))?;
	(passed == cases.len()).then_some(()).ok_or(Stop::Failed)
}

/// The bundle keeps the user's file name, so that rustc's messages read as if about that file.
fn compile(bundle: &str, file: &OsStr, edition: &str, scratch: &Scratch) -> Result<PathBuf, Stop> {
	let folder = scratch.path.join("source");
	let saved =
		std::fs::create_dir(&folder).and_then(|()| std::fs::write(folder.join(file), bundle));
	saved.map_err(|error| format!("cannot write in {folder:?}: {error}"))?;
	let program = scratch.path.join(format!("solution{}", std::env::consts::EXE_SUFFIX));
	let mut rustc = Command::new("rustc");
	rustc.args(["-O", "--edition", edition, "--crate-name", "solution", "-o"]).arg(&program);
	match rustc.arg("--").arg(file).current_dir(folder).status() {
		Ok(status) if status.success() => Ok(program),
		Ok(_) => Err(Stop::Failed), // rustc has said why
		Err(error) if error.kind() == ErrorKind::NotFound => {
			Err("rustc is not on the PATH; install Rust to compile solutions".to_string().into())
		}
		Err(error) => Err(format!("cannot run rustc: {error}").into()),
	}
}
