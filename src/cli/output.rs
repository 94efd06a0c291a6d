//! Writes the files that a user asks for: each in one step, and never over the user's own work.
use crate::args::Args;
use crate::console::{emit, Stop};
use crate::display::quoted;
use crate::place::{is_same_file, open_stream, Place};
use std::collections::hash_map::RandomState;
use std::fs::{self, File};
use std::hash::{BuildHasher, Hasher};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// More than any file that we write.
const MAX_BYTES: u64 = 128 << 20;

/// How a kind of file writes a comment.
#[derive(Clone, Copy)]
pub enum Syntax {
	/// Rust, and the JSON of VS Code's snippets, which allows the same comments.
	Code,
	/// SVG and HTML.
	Markup,
}

/// Prints the text, or writes it to the file that `--output` names.
/// `sources` are the files that the text was made from.
pub fn deliver(args: &Args, text: &str, sources: &[PathBuf]) -> Result<(), Stop> {
	let Some(path) = args.get("--output").map(Path::new) else { return emit(text) };
	if sources.iter().any(|source| is_same_file(source, path)) {
		let path = quoted(path);
		return Err(format!("The file {path} is part of your program. Choose another name.").into());
	}
	Ok(write(path, text, Syntax::Code)?)
}

/// Refuses, before any of them is written, outputs that would destroy a file or each other.
pub fn check(paths: &[&Path], syntax: Syntax) -> Result<(), String> {
	for (index, path) in paths.iter().enumerate() {
		if let Some(other) = paths[..index].iter().find(|other| is_same_file(path, other)) {
			let (other, path) = (quoted(other), quoted(path));
			return Err(format!(
				"The outputs {other} and {path} are one file. Rename one of them."
			));
		}
		let Place::File(file) = Place::of(path) else { continue };
		if file.is_file() && !is_replaceable(&file, syntax).map_err(|it| unwritable(path, it))? {
			return Err(format!(
				"The file {} already exists, and it may hold work of yours. \
				 Choose another name, or delete the file yourself.",
				quoted(path)
			));
		}
	}
	Ok(())
}

/// Replaces an existing file only if it is empty, or exactly as this function wrote it.
pub fn write(path: &Path, text: &str, syntax: Syntax) -> Result<(), String> {
	check(&[path], syntax)?;
	let text = stamped(text, syntax);
	let written = match Place::of(path) {
		Place::File(file) => Draft::beside(&file, &text).and_then(Draft::publish),
		Place::Stream(stream) => {
			open_stream(&stream).and_then(|mut it| it.write_all(text.as_bytes()))
		}
	};
	written.map_err(|error| unwritable(path, error))
}

fn unwritable(path: &Path, error: io::Error) -> String {
	format!("Cannot write {}: {error}.", quoted(path))
}

fn is_replaceable(path: &Path, syntax: Syntax) -> io::Result<bool> {
	// We ask for the right to write, so that a read-only file is refused.
	let file = File::options().read(true).write(true).open(path)?;
	let mut old = Vec::new();
	file.take(MAX_BYTES).read_to_end(&mut old)?;
	let Some(last_line) = old.split_inclusive(|&byte| byte == b'\n').next_back() else {
		return Ok(true);
	};
	Ok(last_line == stamp(&old[..old.len() - last_line.len()], syntax).as_bytes())
}

/// The text with a last line that shows whether anyone has edited it since.
pub fn stamped(text: &str, syntax: Syntax) -> String {
	let mut text = text.to_string();
	if !text.ends_with('\n') {
		text.push('\n');
	}
	let last_line = stamp(text.as_bytes(), syntax);
	text + &last_line
}

/// The checksum is FNV-1a.
fn stamp(text: &[u8], syntax: Syntax) -> String {
	let mut checksum: u32 = 0x811c_9dc5;
	for &byte in text {
		checksum = (checksum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
	}
	let sentence = format!("Written by astar-kit (checksum {checksum:08x}).");
	match syntax {
		Syntax::Code => format!("// {sentence}\n"),
		Syntax::Markup => format!("<!-- {sentence} -->\n"),
	}
}

/// A whole file under a hidden name, with the permissions of the file that it will replace.
/// It is removed again unless it is published.
pub struct Draft<'a> {
	hidden: PathBuf,
	target: &'a Path,
}

impl<'a> Draft<'a> {
	pub fn beside(target: &'a Path, text: &str) -> io::Result<Draft<'a>> {
		let draft = Draft { hidden: target.with_file_name(format!(".{}", unique_name())), target };
		let mut file = File::create(&draft.hidden)?;
		if let Ok(old) = target.metadata() {
			// Some disks give every file the same permissions, and refuse to set any.
			if old.permissions() != file.metadata()?.permissions() {
				file.set_permissions(old.permissions())?;
			}
		}
		file.write_all(text.as_bytes())?;
		Ok(draft)
	}

	/// Gives it the target's name in one step, so that nobody ever sees a part of it.
	pub fn publish(self) -> io::Result<()> {
		fs::rename(&self.hidden, self.target)
	}
}

impl Drop for Draft<'_> {
	fn drop(&mut self) {
		let _ = fs::remove_file(&self.hidden); // a published draft is no longer there
	}
}

/// For a temporary file or folder.
pub fn unique_name() -> String {
	format!("astar-kit-{:016x}", RandomState::new().build_hasher().finish())
}
