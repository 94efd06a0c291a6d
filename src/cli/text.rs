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

/// The first few lines, indented.
pub fn excerpt(text: &str) -> String {
	const LINES: usize = 10;
	let mut lines: Vec<String> = text.lines().take(LINES).map(clip).collect();
	match text.lines().count() {
		0 => lines.push("(empty)".to_string()),
		count if count > LINES => lines.push(format!("... ({count} lines in all)")),
		_ => {}
	}
	lines.iter().fold(String::new(), |all, line| all + "    " + line + "\n")
}
