//! What a command is given to run: Rust code that we compile, or a program that is ready.
use super::project;
use crate::bundle::{self, Bundle, Purpose};
use crate::display::quoted;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const DEFAULT_EDITION: &str = "2021";

/// What the options say about how Rust code is compiled.
#[derive(Clone, Copy, Default)]
pub struct Build {
	pub edition: Option<&'static str>,
	/// With overflow checks and debug assertions.
	pub is_debug: bool,
}

pub struct Source {
	pub(super) form: Form,
	/// Such as "generator". The solution under test has none.
	pub(super) role: Option<&'static str>,
}

pub(super) enum Form {
	Rust(RustCode),
	/// A built program or a script, by its absolute path.
	Executable(PathBuf),
}

pub(super) struct RustCode {
	/// The bundle keeps the user's file name, so that rustc's messages read as if about that file.
	pub file_name: OsString,
	/// Where the user's file lies. The kit's own solutions have no such folder.
	pub folder: Option<PathBuf>,
	pub bundle: Bundle,
	pub edition: String,
	pub is_debug: bool,
}

impl RustCode {
	fn new(file: Option<&Path>, bundle: Bundle, build: Build) -> Result<RustCode, String> {
		let file_name = file.and_then(Path::file_name).unwrap_or("main.rs".as_ref()).to_os_string();
		let folder = file.and_then(Path::parent).map(|it| Path::new(".").join(it));
		let edition = match (build.edition, &folder) {
			(None, Some(folder)) => project::edition(folder)?,
			(given, _) => given.map(String::from),
		};
		let edition = edition.unwrap_or(DEFAULT_EDITION.to_string());
		Ok(RustCode { file_name, folder, bundle, edition, is_debug: build.is_debug })
	}
}

impl Source {
	pub fn of_user(path: &Path, build: Build, purpose: Purpose) -> Result<Source, String> {
		let form = if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("rs")) {
			Form::Rust(RustCode::new(Some(path), bundle::from_file(path, purpose)?, build)?)
		} else {
			Form::Executable(executable(path)?)
		};
		Ok(Source { form, role: None })
	}

	pub fn of_kit(source: &str, build: Build) -> Result<Source, String> {
		let code = RustCode::new(None, bundle::from_text(source)?, build)?;
		Ok(Source { form: Form::Rust(code), role: None })
	}

	pub fn serving_as(self, role: &'static str) -> Source {
		Source { role: Some(role), ..self }
	}

	/// A program that is already built has none.
	pub fn bundle(&self) -> Option<&Bundle> {
		match &self.form {
			Form::Rust(code) => Some(&code.bundle),
			Form::Executable(_) => None,
		}
	}
}

fn executable(path: &Path) -> Result<PathBuf, String> {
	let name = quoted(path);
	if path.is_dir() {
		return Err(format!("{name} is a folder. Give a .rs file or a program."));
	}
	path.metadata().map_err(|error| format!("Cannot read {name}: {error}."))?;
	if !is_executable(path) {
		let script = if cfg!(windows) {
			"To run a script, write its command in a .bat file, and pass that file."
		} else {
			"A script needs a first line such as #!/usr/bin/env python3, and chmod +x."
		};
		return Err(format!(
			"{name} is neither a .rs file nor an executable program. \
			 If it needs a compiler, build it first and pass the program. {script}"
		));
	}
	// The path must be absolute, because each case runs in a folder of its own.
	Ok(env::current_dir().unwrap_or_default().join(path))
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
	use std::os::unix::fs::PermissionsExt;
	// On a Windows disk every file has this permission, and a shell would try to run C++ source.
	let has_permission = path.metadata().is_ok_and(|file| file.permissions().mode() & 0o111 != 0);
	has_permission && crate::text::read(path).map_or(true, |text| text.starts_with("#!"))
}

#[cfg(not(unix))]
fn is_executable(path: &Path) -> bool {
	let extension = path.extension().unwrap_or_default();
	["exe", "com", "bat", "cmd"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}
