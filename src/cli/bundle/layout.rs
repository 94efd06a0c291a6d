//! Changes to a source's text: edits that keep its line numbers, and the removal of comments.
use super::tokens::{tokens, Kind};
use std::ops::Range;

/// The bytes to replace, and their new text.
pub type Edit = (Range<usize>, String);

/// Each edit keeps the line breaks that it replaces. One that overlaps an earlier one is dropped.
pub fn edited(source: &str, mut edits: Vec<Edit>) -> String {
	edits.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
	edits.dedup();
	let (mut result, mut done) = (String::new(), 0);
	for (bytes, text) in edits {
		if bytes.start >= done {
			result += &source[done..bytes.start];
			result += &text;
			done = bytes.end;
			result.extend(source[bytes].matches('\n'));
		}
	}
	result + &source[done..]
}

/// With no comments and no blank lines.
pub fn stripped(source: &str) -> String {
	let (mut result, mut done) = (String::new(), 0);
	for token in tokens(source).iter().filter(|token| token.kind != Kind::Doc) {
		let gap = &source[done..token.start];
		match gap.rsplit_once('\n') {
			Some((_, last_line)) => {
				result.push('\n');
				result.extend(last_line.chars().take_while(|c| c.is_whitespace()));
			}
			None if gap.is_empty() => {}
			None => result.push(' '),
		}
		result += token.text;
		done = token.end();
	}
	result + "\n"
}
