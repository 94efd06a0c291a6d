//! What a command is given to run: Rust code that we compile, or a program that is ready.
use crate::bundle::{self, Bundle, Purpose};
use crate::text::quoted;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// How Rust code is compiled.
#[derive(Clone, Copy)]
pub struct Build {
	pub edition: &'static str,
	/// With overflow checks and debug assertions.
	pub is_debug: bool,
}

impl Build {
	pub const DEFAULT: Build = Build { edition: "2021", is_debug: false };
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
	pub build: Build,
}

impl Source {
	pub fn of_user(path: &Path, build: Build, purpose: Purpose) -> Result<Source, String> {
		let form = if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("rs")) {
			let file_name = path.file_name().unwrap_or("main.rs".as_ref()).to_os_string();
			let folder = path.parent().map(|parent| Path::new(".").join(parent));
			let bundle = bundle::from_file(path, purpose)?;
			Form::Rust(RustCode { file_name, folder, bundle, build })
		} else {
			Form::Executable(executable(path)?)
		};
		Ok(Source { form, role: None })
	}

	pub fn of_kit(source: &str, build: Build) -> Result<Source, String> {
		let bundle = bundle::from_text(source)?;
		let code = RustCode { file_name: "main.rs".into(), folder: None, bundle, build };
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
