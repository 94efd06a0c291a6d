//! Showing users' text safely: escaped, cut short, or quoted for a shell.
use crate::text::is_unusual_space;
use std::ffi::OsStr;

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
