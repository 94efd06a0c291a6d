//! Lists every `plain.rs`, for `problems/_shared/run_plain.rs`.
use crate::code::mount;
use crate::files::stem;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Goes after a copy of a `plain.rs`, whose own `main` is private.
const PUBLIC_MAIN: &str = "
#[allow(clippy::incompatible_msrv, clippy::unit_arg)]
pub fn run_main() -> std::process::ExitCode {
	std::process::Termination::report(main())
}
";

/// This also writes the copies of the solutions in `out`.
pub fn list(problems: &[PathBuf], out: &Path) -> io::Result<String> {
	let mut code = String::from("const SOLUTIONS: &[Solution] = &[\n");
	for problem in problems {
		let plain = problem.join("plain.rs");
		if plain.is_file() {
			let copy = out.join(format!("{}_plain.rs", stem(problem)));
			fs::write(&copy, fs::read_to_string(plain)? + PUBLIC_MAIN)?;
			code += &format!("({:?}, {}),\n", stem(problem), mount(&copy, "it::run_main"));
		}
	}
	Ok(code + "];\n")
}
