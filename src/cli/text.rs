//! Reading users' files as text, and cutting it down to show it safely.
use std::ffi::OsStr;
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

fn is_unusual_space(c: char) -> bool {
	c.is_whitespace() && !c.is_ascii()
}

/// The numbers are characters with no shape, such as the soft hyphen and the zero-width space.
fn is_invisible(c: char) -> bool {
	is_unusual_space(c)
		|| matches!(u32::from(c), 0xAD | 0x34F | 0x61C | 0x115F..=0x1160 | 0x17B4..=0x17B5
			| 0x180B..=0x180F | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x206F | 0x3164
			| 0xFE00..=0xFE0F | 0xFEFF | 0xFFA0 | 0xE0000..=0xE0FFF)
}

/// Spells out control characters, so that they cannot act on a terminal or break XML.
pub fn printable(text: &str) -> String {
	spelled_out(text, |c| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'))
}

/// Also spells out what cannot be seen, so that two different texts do not look the same.
fn visible(text: &str) -> String {
	spelled_out(&printable(text), is_invisible)
}

fn spelled_out(text: &str, needs_it: fn(char) -> bool) -> String {
	let mut shown = String::new();
	for c in text.chars() {
		if needs_it(c) {
			shown.extend(c.escape_default());
		} else {
			shown.push(c);
		}
	}
	shown
}

/// A path or an argument, for a message. Unlike `{:?}`, this keeps a Windows path as it was typed.
pub fn quoted(name: impl AsRef<OsStr>) -> String {
	format!("\"{}\"", visible(&name.as_ref().to_string_lossy()))
}

/// The start of one line, with every character visible.
pub fn clip(line: &str) -> String {
	let head: String = line.chars().take(72).collect();
	visible(&head) + if head.len() < line.len() { "..." } else { "" }
}

/// Indents all of a short text, or both ends of a long one.
pub fn excerpt(text: &str) -> String {
	const WHOLE: usize = 32;
	const END: usize = 6;
	let lines: Vec<String> = match text.lines().count() {
		0 => vec!["(empty)".to_string()],
		1..=WHOLE => text.lines().map(clip).collect(),
		count => {
			let head = text.lines().take(END);
			let tail = text.lines().skip(count - END);
			let gap = format!("... ({count} lines in all)");
			head.map(clip).chain([gap]).chain(tail.map(clip)).collect()
		}
	};
	lines.iter().fold(String::new(), |all, line| all + "    " + line + "\n")
}

/// One word of a command: for PowerShell on Windows, and for `sh` elsewhere.
pub fn shell_word(word: &str) -> String {
	let (safe_marks, quote) = if cfg!(windows) { ("-_./\\:", "''") } else { ("-_./", "'\\''") };
	let is_safe = |c: char| c.is_ascii_alphanumeric() || safe_marks.contains(c);
	if !word.is_empty() && word.chars().all(is_safe) {
		word.to_string()
	} else {
		format!("'{}'", printable(word).replace('\'', quote))
	}
}
