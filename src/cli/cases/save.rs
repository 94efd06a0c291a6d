//! Writes a case as a pair of files, and overwrites nothing.
use super::Case;
use crate::display::quoted;
use crate::output::Draft;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Uses the case's name, or a numbered one if that is taken. Returns the `.in` file.
pub fn save(case: &Case, folder: &Path) -> Result<PathBuf, String> {
	let unwritable = |error| format!("Cannot write in the folder {}: {error}.", quoted(folder));
	fs::create_dir_all(folder).map_err(unwritable)?;
	let expected = case.expected.as_deref().unwrap_or_default();
	let holds = |path: &Path, text: &str| fs::read(path).is_ok_and(|old| old == text.as_bytes());
	let mut copy = 0;
	loop {
		copy += 1;
		let suffix = if copy == 1 { String::new() } else { format!("-{copy}") };
		let input = folder.join(format!("{}{suffix}.in", case.name));
		let output = input.with_extension("out");
		// `test` would take a `.ans` file in place of our `.out`.
		let answer = input.with_extension("ans");
		if !answer.exists() && holds(&input, &case.input) && holds(&output, expected) {
			return Ok(input);
		} else if [&input, &answer, &output].iter().all(|path| path.symlink_metadata().is_err()) {
			match create(&input, &case.input, &output, expected) {
				Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
				written => return written.map(|()| input).map_err(unwritable),
			}
		}
	}
}

/// A full disk leaves neither file, because half of a case would fail a right solution.
fn create(input: &Path, input_text: &str, output: &Path, output_text: &str) -> io::Result<()> {
	let drafts = [Draft::beside(output, output_text)?, Draft::beside(input, input_text)?];
	// If two commands want this name at once, only one of them gets past this line.
	File::options().write(true).create_new(true).open(input)?;
	drafts.into_iter().try_for_each(Draft::publish)
}
