//! The `cases` command.
use super::options::problem_named;
use super::program::compile;
use super::reference::{generator_of, kit_solution, Reference};
use crate::args::Args;
use crate::cases::save;
use crate::console::{say, Progress, Stop};
use crate::display::quoted;
use std::ffi::OsString;
use std::path::Path;

pub fn cases(words: &[OsString]) -> Result<(), Stop> {
	let args = Args::parse(words, &[], &[])?;
	let [name, folder] = &args.positional[..] else {
		return Err(
			"Give a problem and a folder, as in `astar-kit cases cses_labyrinth cases`.".into()
		);
	};
	let problem = problem_named(name)?;
	let generator = generator_of(problem)?;
	let program = compile(kit_solution(problem)?)?;
	let mut progress = Progress::default();
	for (done, made) in generator.inputs().enumerate() {
		progress.show(&format!("case {} of {}", done + 1, generator.count()));
		save(&Reference::of_kit(&program).case(&made.name, &made.input)?, Path::new(folder))?;
	}
	progress.clear();
	say(&format!("The {} cases are in {}.\n", generator.count(), quoted(folder)))
}
