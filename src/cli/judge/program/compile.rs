//! Turns sources into programs. Rust code is compiled with `rustc -O`.
use super::limits::Ending;
use super::project::pins_toolchain;
use super::scratch::Scratch;
use super::source::{Form, RustCode, Source};
use super::supervise::{supervise, Streams};
use super::system::{unenforced, LEAST_STACK_MB};
use super::Program;
use crate::console::{note, Stop};
use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::process::{Command, Stdio};
use std::{env, thread};

struct Compiled {
	/// There is none if rustc refused the code.
	program: Option<Program>,
	messages: String,
}

pub fn compile(source: Source) -> Result<Program, Stop> {
	compile_all([Some(source)]).map(|[program]| program.expect("a source gives a program"))
}

/// Compiles the sources side by side, and passes on rustc's messages one source at a time.
pub fn compile_all<const N: usize>(
	sources: [Option<Source>; N],
) -> Result<[Option<Program>; N], Stop> {
	for source in sources.iter().flatten() {
		if let Form::Rust(code) = &source.form {
			start_compiler(code)?;
		}
	}
	let results = thread::scope(|scope| {
		let start = |source: Source| (source.role, scope.spawn(|| compile_one(source.form)));
		let jobs = sources.map(|source| source.map(start));
		jobs.map(|job| job.map(|(role, job)| (role, job.join().expect("compiling panicked"))))
	});
	let mut programs = std::array::from_fn(|_| None);
	for (slot, result) in programs.iter_mut().zip(results) {
		let Some((role, result)) = result else { continue };
		let Compiled { program, messages } = result?;
		note(&messages);
		match (program, role) {
			(Some(program), _) => *slot = Some(program),
			(None, Some(role)) => return Err(format!("The {role} does not compile.").into()),
			(None, None) => return Err(Stop::Failed),
		}
	}
	for lack in unenforced() {
		note(&format!("note: {lack}\n"));
	}
	Ok(programs)
}

/// If rustup has to install the compiler, it does so now: once, and with its progress shown.
fn start_compiler(code: &RustCode) -> Result<(), Stop> {
	let folder = Scratch::new()?;
	let mut rustc = compiler(code, &folder);
	rustc.arg("--version").stdout(Stdio::null());
	if supervise(&mut rustc, None, Streams::Ours)?.ending != Ending::Finished {
		return Err("The compiler does not start. Its own message is above.".into());
	}
	Ok(())
}

/// The current folder tells rustup which compiler the user has chosen.
fn compiler(code: &RustCode, scratch: &Scratch) -> Command {
	let mut rustc = Command::new("rustc");
	rustc.current_dir(code.folder.as_ref().unwrap_or(&scratch.path)).stdin(Stdio::null());
	// Under `cargo run`, this variable names the compiler of the kit, and would overrule the file.
	if env::var_os("CARGO").is_some() && code.folder.as_deref().is_some_and(pins_toolchain) {
		rustc.env_remove("RUSTUP_TOOLCHAIN");
	}
	rustc
}

fn compile_one(form: Form) -> Result<Compiled, Stop> {
	match form {
		Form::Rust(code) => run_rustc(&code),
		Form::Executable(file) => {
			Ok(Compiled { program: Some(Program::new(file, None)), messages: String::new() })
		}
	}
}

fn run_rustc(code: &RustCode) -> Result<Compiled, Stop> {
	let folder = Scratch::new()?;
	let failed = |error| folder.fault(error);
	let sources = folder.path.join("source");
	let messages = folder.path.join("messages");
	let file = folder.path.join(format!("solution{}", env::consts::EXE_SUFFIX));
	fs::create_dir(&sources).map_err(failed)?;
	let source = sources.join(&code.file_name);
	fs::write(&source, code.bundle.text()).map_err(failed)?;

	let mut rustc = compiler(code, &folder);
	rustc.args(["-O", "--edition", &code.edition, "--crate-name", "solution"]);
	if code.is_debug {
		rustc.args(["-Cdebug-assertions=on", "-Coverflow-checks=on"]);
	}
	rustc.args(stack_option());
	if io::stderr().is_terminal() && env::var_os("NO_COLOR").is_none() {
		rustc.arg("--color=always");
	}
	// Messages and panics then name the file without our temporary folder.
	rustc.arg(format!("--remap-path-prefix={}=", sources.display()));
	rustc.arg("-o").arg(&file).arg(source);
	// An interrupted linker then leaves its files where they get removed.
	rustc.env("TMPDIR", &folder.path);
	rustc.stderr(File::create(&messages).map_err(failed)?);
	let streams = Streams::Files { paths: &[], most_bytes: u64::MAX };
	let ending = supervise(&mut rustc, None, streams)?.ending;

	let messages = String::from_utf8_lossy(&fs::read(messages).map_err(failed)?).into_owned();
	if ending == Ending::Finished {
		return Ok(Compiled { program: Some(Program::new(file, Some(folder))), messages });
	}
	// Without this line, the fault is not in the code. The compiler may lack the edition, for example.
	if !messages.contains("aborting due to") {
		return Err(format!("The compiler failed. It said:\n{}", messages.trim_end()).into());
	}
	Ok(Compiled { program: None, messages: missing_crates(code, &messages).unwrap_or(messages) })
}

/// On Windows, the size of the stack is fixed when a program is linked.
fn stack_option() -> Option<String> {
	if !cfg!(windows) {
		return None;
	}
	let option = if cfg!(target_env = "msvc") { "/STACK:" } else { "-Wl,--stack," };
	Some(format!("-Clink-arg={option}{}", LEAST_STACK_MB << 20))
}

/// A few lines to show in place of rustc's many, if rustc failed for want of a crate.
fn missing_crates(code: &RustCode, messages: &str) -> Option<String> {
	// These are rustc's codes for an import, a path and an `extern crate` that lead nowhere.
	let is_about_a_name = ["E0432", "E0433", "E0463"].iter().any(|it| messages.contains(it));
	let is_named = |name: &String| messages.contains(&format!("`{name}`"));
	if !is_about_a_name || !code.bundle.crates.iter().any(is_named) {
		return None;
	}
	let file = crate::display::quoted(&code.file_name);
	let crates = code.bundle.crate_list();
	let program = if cfg!(windows) { "target\\release\\NAME.exe" } else { "target/release/NAME" };
	Some(format!(
		"error: The file {file} uses {crates}, but we can supply only `std` and `astar_kit`.\n\
		 Build it with `cargo build --release`.\n\
		 Then pass the program, {program}, in place of the .rs file.\n\
		 If you meant a module of your own, check its name and its `mod` line.\n"
	))
}
