//! Bundles sources and compiles them with `rustc -O`.
use super::scratch::Scratch;
use super::supervise::{supervise, Ending, Streams};
use super::Program;
use crate::bundle::{bundle, bundle_file};
use crate::console::{note, Stop};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, thread};

/// How rustc, old and new, says that it lacks a crate.
const NO_CRATE: [&str; 4] =
	["unlinked crate", "undeclared crate", "missing crate", "can't find crate"];

pub struct Source {
	/// The bundle keeps the user's file name, so that rustc's messages read as if about that file.
	file_name: OsString,
	bundle: String,
	edition: &'static str,
	/// Such as "the generator". The solution under test has none.
	role: Option<&'static str>,
}

impl Source {
	pub fn of_user(path: &Path, edition: &'static str) -> Result<Source, String> {
		let file_name = path.file_name().unwrap_or("main.rs".as_ref()).to_os_string();
		Ok(Source { file_name, bundle: bundle_file(path)?, edition, role: None })
	}

	pub fn of_kit(source: &str, edition: &'static str) -> Result<Source, String> {
		Ok(Source { file_name: "main.rs".into(), bundle: bundle(source)?, edition, role: None })
	}

	pub fn serving_as(self, role: &'static str) -> Source {
		Source { role: Some(role), ..self }
	}

	/// The program, unless rustc refused it, and what rustc said.
	fn compile(&self) -> Result<(Option<Program>, String), Stop> {
		let folder = Scratch::new()?;
		let failed = |error: io::Error| format!("cannot use {:?}: {error}", folder.path);
		let (sources, messages) = (folder.path.join("source"), folder.path.join("messages"));
		fs::create_dir(&sources).map_err(failed)?;
		fs::write(sources.join(&self.file_name), &self.bundle).map_err(failed)?;
		let file = folder.path.join(format!("solution{}", env::consts::EXE_SUFFIX));

		let mut rustc = Command::new("rustc");
		rustc.args(["-O", "--edition", self.edition, "--crate-name", "solution", "-o"]).arg(&file);
		if io::stderr().is_terminal() && env::var_os("NO_COLOR").is_none() {
			rustc.arg("--color=always");
		}
		// An interrupted linker then leaves its files where they get removed.
		rustc.arg("--").arg(&self.file_name).current_dir(sources).env("TMPDIR", &folder.path);
		rustc.stdin(Stdio::null()).stderr(File::create(&messages).map_err(failed)?);
		let streams = Streams::Files { paths: &[], most_bytes: u64::MAX };
		let is_built = supervise(&mut rustc, None, streams)?.ending == Ending::Finished;
		let messages = String::from_utf8_lossy(&fs::read(messages).map_err(failed)?).into_owned();
		Ok((is_built.then_some(Program { file, _folder: folder }), messages))
	}
}

pub fn compile(source: Source) -> Result<Program, Stop> {
	compile_all([Some(source)]).map(|[program]| program.expect("a source gives a program"))
}

/// Compiles the sources side by side, and passes on rustc's messages one source at a time.
pub fn compile_all<const N: usize>(
	sources: [Option<Source>; N],
) -> Result<[Option<Program>; N], Stop> {
	let results = thread::scope(|scope| {
		let jobs = sources.map(|it| it.map(|it| (it.role, scope.spawn(move || it.compile()))));
		jobs.map(|job| job.map(|(role, job)| (role, job.join().expect("compiling panicked"))))
	});
	let mut programs = std::array::from_fn(|_| None);
	for (slot, result) in programs.iter_mut().zip(results) {
		let Some((role, result)) = result else { continue };
		let (program, messages) = result?;
		note(&messages);
		if program.is_none() {
			if NO_CRATE.iter().any(|words| messages.contains(words)) {
				note("note: only `std` and the kit (`astar_kit`) are there; no other crate is\n");
			}
			let refusal = |role| format!("{role} does not compile").into();
			return Err(role.map_or(Stop::Failed, refusal));
		}
		*slot = program;
	}
	Ok(programs)
}
