//! The first argument of `bundle`, `run` and `test`: the user's file, or the name of a problem.
use crate::args::Args;
use crate::catalog::{self, Problem};
use crate::console::warn;
use crate::display::quoted;
use crate::suggest::unknown;
use std::ffi::OsStr;
use std::path::Path;

pub enum Target<'a> {
	File(&'a Path),
	/// A problem, and the kit's solution of it that `--plain` chooses.
	Kit(&'static Problem, &'static str),
}

impl<'a> Target<'a> {
	pub fn read(word: &'a OsStr, args: &Args) -> Result<Target<'a>, String> {
		let name = word.to_string_lossy();
		let path = Path::new(word);
		if let Some(problem) = catalog::problem(&name) {
			if path.is_file() {
				warn(&format!(
					"This is the kit's solution of {name}. For your file, write ./{name}."
				));
			}
			return Ok(Target::Kit(problem, problem.solution(args.has("--plain"))?));
		}
		let is_bare_name = path.extension().is_none() && path.components().count() == 1;
		if is_bare_name && !path.exists() {
			return Err(unknown("file or problem", &name, catalog::problem_names()));
		}
		Target::file(word, args)
	}

	pub fn file(word: &'a OsStr, args: &Args) -> Result<Target<'a>, String> {
		if args.has("--plain") {
			let file = quoted(word);
			return Err(format!(
				"The option --plain needs a problem's name, but {file} is a file."
			));
		}
		Ok(Target::File(Path::new(word)))
	}
}
