//! Just enough of Rust's syntax to tell code from comments and literals.

/// The words and the punctuation marks, one character each, outside comments and literals.
pub fn code_tokens(source: &str) -> Vec<&str> {
	let (mut tokens, mut rest) = (Vec::new(), source);
	while let Some(first) = rest.chars().next() {
		let length = comment_length(rest).or_else(|| literal_length(rest)).unwrap_or_else(|| {
			let word = rest.find(|c| !is_word_char(c)).unwrap_or(rest.len());
			let length = word.max(first.len_utf8());
			if !first.is_whitespace() {
				tokens.push(&rest[..length]);
			}
			length
		});
		rest = &rest[length..];
	}
	tokens
}

pub fn is_word_char(c: char) -> bool {
	c.is_alphanumeric() || c == '_'
}

fn comment_length(text: &str) -> Option<usize> {
	if text.starts_with("//") {
		return Some(text.find('\n').unwrap_or(text.len()));
	}
	text.strip_prefix("/*")?;
	let (mut depth, mut at) = (1, 2);
	while depth > 0 && at < text.len() {
		let change = match text.as_bytes().get(at..at + 2) {
			Some(b"/*") => 1,
			Some(b"*/") => -1,
			_ => 0,
		};
		depth += change;
		at += if change == 0 { 1 } else { 2 };
	}
	Some(at)
}

fn literal_length(text: &str) -> Option<usize> {
	if let Some(raw) = ["r", "br", "cr"].iter().find_map(|prefix| text.strip_prefix(prefix)) {
		let hashes = raw.len() - raw.trim_start_matches('#').len();
		let body = raw[hashes..].strip_prefix('"')?;
		let close = format!("\"{}", &raw[..hashes]);
		let inside = body.find(&close).map_or(body.len(), |at| at + close.len());
		return Some(text.len() - body.len() + inside);
	}
	let mut chars = text.char_indices();
	let quote = chars.next()?.1;
	let is_char = || text[1..].starts_with('\\') || text.chars().nth(2) == Some('\'');
	if quote != '"' && !(quote == '\'' && is_char()) {
		return None; // a lone quote starts a lifetime or a label
	}
	while let Some((at, c)) = chars.next() {
		if c == '\\' {
			chars.next();
		} else if c == quote {
			return Some(at + 1);
		}
	}
	Some(text.len())
}
