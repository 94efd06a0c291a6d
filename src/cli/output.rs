//! Writes the file that an option names, but never over a file of the user's.
use crate::args::Args;
use crate::console::{emit, Stop};
use crate::text::quoted;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

/// More than any file that we write.
const MAX_BYTES: u64 = 128 << 20;

/// Replaces an existing file only if it is empty, or if `is_ours` accepts its text.
/// `plural` says what our files of this kind are.
pub fn write(
	path: &Path,
	text: &str,
	plural: &str,
	is_ours: impl FnOnce(&str) -> bool,
) -> Result<(), String> {
	let failed = |error| format!("Cannot write {}: {error}.", quoted(path));
	if path.is_file() {
		let mut old = Vec::new();
		let file = File::open(path).map_err(failed)?;
		file.take(MAX_BYTES).read_to_end(&mut old).map_err(failed)?;
		if !old.is_empty() && !std::str::from_utf8(&old).is_ok_and(is_ours) {
			return Err(format!(
				"The file {} already exists, and it is not one of our {plural}. \
				 Choose another name, or delete the file yourself.",
				quoted(path)
			));
		}
	}
	fs::write(path, text).map_err(failed)
}

/// Prints the text, or writes it to the file that `--output` names.
/// `sources` are the files that the text was made from.
pub fn deliver(args: &Args, text: &str, sources: &[PathBuf]) -> Result<(), Stop> {
	let Some(path) = args.get("--output").map(Path::new) else { return emit(text) };
	if sources.iter().any(|source| identity(source) == identity(path)) {
		let path = quoted(path);
		return Err(format!("The file {path} is part of your program. Choose another name.").into());
	}
	let mut text = text.to_string();
	if !text.ends_with('\n') {
		text.push('\n');
	}
	let stamped = format!("{text}{}", stamp(&text));
	Ok(write(path, &stamped, "unedited outputs", has_right_stamp)?)
}

/// The same for two paths that lead to one file.
pub fn identity(path: &Path) -> PathBuf {
	path.canonicalize().unwrap_or_else(|_| path.to_path_buf())
}

/// The last line of an output. Its checksum (FNV-1a) shows whether the user has edited the file,
/// because an edited output is a source file.
fn stamp(text: &str) -> String {
	let mut checksum: u32 = 0x811c_9dc5;
	for byte in text.bytes() {
		checksum = (checksum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
	}
	format!("// Written by astar-kit (checksum {checksum:08x}).\n")
}

fn has_right_stamp(file: &str) -> bool {
	let last_line = file.split_inclusive('\n').next_back().unwrap_or_default();
	last_line == stamp(&file[..file.len() - last_line.len()])
}
