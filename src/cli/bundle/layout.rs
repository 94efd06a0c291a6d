//! Changes to a source's text: edits that keep its line numbers, and tighter layouts.
use super::tokens::{tokens, Kind, Token};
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

/// The same program on one line.
pub fn one_line(source: &str) -> String {
	let (mut result, mut done) = (String::new(), 0);
	for token in tokens(source) {
		if token.start > done {
			result.push(' ');
		}
		match token.string_parts() {
			Some((prefix, body)) if body.contains('\n') => result += &flat_string(prefix, body),
			_ if token.kind == Kind::Doc => result += &doc_attribute(token),
			_ => result += token.text,
		}
		done = token.end();
	}
	result
}

fn doc_attribute(doc: Token) -> String {
	let text = &doc.text[3..];
	let text = if doc.text.starts_with("/*") { text.trim_end_matches("*/") } else { text };
	format!("#{}[doc = {:?}]", if doc.is_inner_doc() { "!" } else { "" }, text.trim_end())
}

fn flat_string(prefix: &str, body: &str) -> String {
	let mut body = body.replace("\r\n", "\n"); // as rustc reads it
	if prefix.contains('r') {
		body = body.replace('\\', "\\\\").replace('"', "\\\"");
	}
	let (mut flat, mut chars) = (String::new(), body.chars().peekable());
	while let Some(c) = chars.next() {
		match c {
			'\n' => flat += "\\n",
			// A backslash at the end of a line swallows the white space after it.
			'\\' if chars.peek() == Some(&'\n') => {
				while chars.next_if(char::is_ascii_whitespace).is_some() {}
			}
			'\\' => flat.extend([c].into_iter().chain(chars.next())),
			_ => flat.push(c),
		}
	}
	format!("{}\"{flat}\"", prefix.trim_end_matches(['r', '#']))
}
