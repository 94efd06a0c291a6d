//! Writes the file that `--svg` or `--html` names, but never over a file of the user's.
use crate::args::Args;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

pub struct Format {
	pub option: &'static str,
	/// How each of our files begins.
	pub opening: &'static str,
	pub plural: &'static str,
}

/// Does nothing unless the option is given. `render` gets the input's name, if it has one.
pub fn save(
	args: &Args,
	format: &Format,
	render: impl FnOnce(Option<&str>) -> String,
) -> Result<(), String> {
	let Format { option, opening, plural } = format;
	let Some(path) = args.get(option).map(Path::new) else { return Ok(()) };
	let failed = |error| format!("cannot write {path:?}: {error}");
	if path.is_file() {
		let mut head = Vec::new();
		let read_head = |file: File| file.take(opening.len() as u64).read_to_end(&mut head);
		File::open(path).and_then(read_head).map_err(failed)?;
		if !head.is_empty() && head != opening.as_bytes() {
			return Err(format!(
				"{path:?} exists and is not one of our {plural}; choose another name"
			));
		}
	}
	let input = Path::new(args.only("file")?).file_name().filter(|&name| name != "-");
	fs::write(path, render(input.map(|name| name.to_string_lossy()).as_deref())).map_err(failed)
}
