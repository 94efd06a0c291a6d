//! Reading users' files as text, and cutting it down to show it safely.
use std::fs::File;
use std::io::Read;
use std::path::Path;

const MAX_FILE: u64 = 256 << 20;

pub fn read(path: &Path) -> Result<String, String> {
	let mut text = String::new();
	let read = File::open(path).and_then(|file| file.take(MAX_FILE).read_to_string(&mut text));
	match read {
		Err(error) => Err(format!("cannot read {path:?}: {error}")),
		Ok(size) if size as u64 == MAX_FILE => Err(format!("{path:?} is 256 MiB or more")),
		Ok(_) if text.contains('\0') => Err(format!("{path:?} holds NUL bytes; is it UTF-16?")),
		Ok(_) => Ok(text),
	}
}

/// With control characters spelled out, so that they cannot act on a terminal or break XML.
pub fn printable(text: &str) -> String {
	let show = |c: char| match c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') {
		true => c.escape_default().to_string(),
		false => c.to_string(),
	};
	text.chars().map(show).collect()
}

/// The start of one line.
pub fn clip(line: &str) -> String {
	let head: String = line.chars().take(72).collect();
	printable(&head) + if head.len() < line.len() { "..." } else { "" }
}

/// Indented: all of a short text, or both ends of a long one.
pub fn excerpt(text: &str) -> String {
	const WHOLE: usize = 32;
	const END: usize = 6;
	let lines: Vec<String> = match text.lines().count() {
		0 => vec!["(empty)".to_string()],
		1..=WHOLE => text.lines().map(clip).collect(),
		count => {
			let (head, tail) = (text.lines().take(END), text.lines().skip(count - END));
			let gap = format!("... ({count} lines in all)");
			head.map(clip).chain([gap]).chain(tail.map(clip)).collect()
		}
	};
	lines.iter().fold(String::new(), |all, line| all + "    " + line + "\n")
}

/// As one word of a shell command.
pub fn shell_word(word: &str) -> String {
	let is_safe = |c: char| c.is_ascii_alphanumeric() || "-_./".contains(c);
	match !word.is_empty() && word.chars().all(is_safe) {
		true => word.to_string(),
		false => format!("'{}'", printable(word).replace('\'', "'\\''")),
	}
}
