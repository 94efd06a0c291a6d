//! Reading users' files as text.
use crate::display::quoted;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

const MAX_BYTES: u64 = 256 << 20;

pub fn read(path: &Path) -> Result<String, String> {
	read_all(open(path)?, &quoted(path))
}

pub fn open(path: &Path) -> Result<File, String> {
	File::open(path).map_err(|error| format!("Cannot read {}: {error}.", quoted(path)))
}

/// `name` is what a message calls the input.
pub fn read_all(input: impl Read, name: &str) -> Result<String, String> {
	let cause = match io::read_to_string(input.take(MAX_BYTES)) {
		Ok(text) if (text.len() as u64) < MAX_BYTES => return Ok(text),
		Ok(_) => format!("it has {} MiB or more", MAX_BYTES >> 20),
		Err(error) if error.kind() == ErrorKind::InvalidData => {
			"it is not UTF-8. Save it as UTF-8, and not as UTF-16".to_string()
		}
		Err(error) => error.to_string(),
	};
	Err(format!("Cannot read {name}: {cause}."))
}

/// As in a judge's files: with no byte-order mark, with `\n` after each line, and with plain spaces
/// for the special ones that come from a web page.
pub fn normalized(text: &str) -> String {
	let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
	text.replace(is_unusual_space, " ")
}

pub fn is_unusual_space(c: char) -> bool {
	c.is_whitespace() && !c.is_ascii()
}
