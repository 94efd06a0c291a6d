//! Just enough of Rust's lexical syntax to tell code from comments and literals.

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
	/// A name, a keyword, a number or a macro's `$variable`.
	Word,
	/// A string or a character.
	Literal,
	/// A doc comment, which is an attribute and belongs to its item.
	Doc,
	/// A lifetime, `::`, or one punctuation mark.
	Mark,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
	pub kind: Kind,
	pub text: &'a str,
	pub start: usize,
}

impl Token<'_> {
	pub fn end(&self) -> usize {
		self.start + self.text.len()
	}

	pub fn is_inner_doc(&self) -> bool {
		self.kind == Kind::Doc && self.text[2..].starts_with('!')
	}

	/// A string's prefix (`b`, `r#`, ...) and what stands between its quotes.
	pub fn string_parts(&self) -> Option<(&str, &str)> {
		if self.kind != Kind::Literal {
			return None;
		}
		let (prefix, rest) = self.text.split_once('"')?;
		Some((prefix, rest.rsplit_once('"')?.0))
	}
}

/// Without the byte-order mark and the `#!` line, which only the start of a file may have.
pub fn without_preamble(source: &str) -> &str {
	let text = source.strip_prefix('\u{feff}').unwrap_or(source);
	match text.strip_prefix("#!") {
		Some(rest) if !rest.trim_start().starts_with('[') => {
			&text[text.find('\n').unwrap_or(text.len())..]
		}
		_ => text,
	}
}

/// All but white space and ordinary comments. Text that is not Rust is left for rustc to refuse.
pub fn tokens(source: &str) -> Vec<Token<'_>> {
	let (mut tokens, mut rest) = (Vec::new(), without_preamble(source).trim_start());
	while let Some(first) = rest.chars().next() {
		let (kind, length) = if let Some(length) = comment_length(rest) {
			(is_doc(rest).then_some(Kind::Doc), length)
		} else {
			let (kind, length) = code_token(rest, first);
			(Some(kind), length)
		};
		let (text, start) = (&rest[..length], source.len() - rest.len());
		tokens.extend(kind.map(|kind| Token { kind, text, start }));
		rest = rest[length..].trim_start();
	}
	tokens
}

fn code_token(text: &str, first: char) -> (Kind, usize) {
	let word_end = |from: usize| {
		let length = text[from..].find(|c: char| !c.is_alphanumeric() && c != '_');
		length.map_or(text.len(), |length| from + length)
	};
	let prefix = usize::from(matches!(first, 'b' | 'c'));
	match (literal_length(&text[prefix..]), first) {
		(Some(length), _) => (Kind::Literal, prefix + length),
		(_, '\'') => (Kind::Mark, word_end(1)),
		(_, '$') if word_end(1) > 1 => (Kind::Word, word_end(1)),
		_ if text.starts_with("::") => (Kind::Mark, 2),
		_ if text.starts_with("r#") => (Kind::Word, word_end(2)),
		_ if word_end(0) > 0 => (Kind::Word, word_end(0)),
		_ => (Kind::Mark, first.len_utf8()),
	}
}

fn is_doc(comment: &str) -> bool {
	let starts = |openings: &[&str]| openings.iter().any(|opening| comment.starts_with(opening));
	starts(&["///", "//!", "/**", "/*!"]) && !starts(&["////", "/***", "/**/"])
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
	if let Some(raw) = text.strip_prefix('r') {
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
