#[allow(dead_code)]
pub mod plain_input {
	//! Reads standard input a token or a line at a time, from any function.
	//!
	//! - Use when: the input can be trusted. It keeps no buffer and never waits for a later line,
	//!   so it works in an interactive problem and beside `stdin().read_line`. Move up to `scanner`
	//!   to check ranges, or for ten million numbers.
	//! - Requires: UTF-8 text, and no `stdin().lock()` of yours still held. A token that does not
	//!   parse panics and is shown; so does reading past the end, except by `try_read`.
	//! - Time: O(bytes).
	//! - Memory: the longest token or line.
	//! - Solves: the input of every `plain.rs`.
	//! - Common edits: to split at commas too, put `|| byte == b','` after
	//!   `is_ascii_whitespace()`. To have `read_line` pass over empty lines, change its `next()` to
	//!   `find(|line| line.as_ref().unwrap() != "")`.
	//!
	//! ```no_run
	//! use astar_kit::plain_input::{read, read_bytes, read_line, read_vec, try_read};
	//!
	//! let (n, x): (usize, f64) = (read(), read());
	//! let numbers: Vec<i64> = read_vec(n);
	//! let row: Vec<u8> = read_bytes(); // one token, such as a row of a map
	//! let name: String = read_line(); // with its spaces
	//! while let Some(word) = try_read::<String>() {
	//!     println!("{} {:?} {:?} {} {}", x, numbers, row, name, word);
	//! }
	//! ```
	use std::io::{stdin, BufRead};
	use std::str::{from_utf8, FromStr};

	/// The next token, as any type that `str::parse` gives.
	#[track_caller]
	pub fn read<T: FromStr>() -> T {
		try_read().expect("expected a token, found the end of input")
	}

	/// The next `count` tokens.
	pub fn read_vec<T: FromStr>(count: usize) -> Vec<T> {
		(0..count).map(|_| read()).collect()
	}

	/// The bytes of the next token.
	pub fn read_bytes() -> Vec<u8> {
		read::<String>().into_bytes()
	}

	/// What is left of this line, or the next line if the last token ended its own. It may be empty.
	pub fn read_line() -> String {
		let line = stdin().lock().lines().next().expect("expected a line, found the end of input");
		line.expect("cannot read the input").trim_start_matches('\u{feff}').to_string()
	}

	/// As `read`, but `None` at the end of input.
	#[track_caller]
	pub fn try_read<T: FromStr>() -> Option<T> {
		let (stdin, mut token, mut past_token) = (stdin(), Vec::with_capacity(32), false);
		let (mut input, mut past_line) = (stdin.lock(), false);
		// Each round takes a piece of the token or one byte of a gap. The gap after the token goes
		// too, up to the line's end, so that `read_line` starts afresh.
		while !past_line {
			let ready = input.fill_buf().expect("cannot read the input");
			let piece = ready.split(|&byte| byte.is_ascii_whitespace()).next().unwrap();
			if ready.is_empty() || (past_token && !piece.is_empty()) {
				break;
			}
			token.extend(piece);
			// A byte-order mark alone is no token.
			past_token = piece.is_empty() && !token.is_empty() && token != "\u{feff}".as_bytes();
			past_line = past_token && ready[0] == b'\n';
			let used = piece.len().max(1);
			input.consume(used);
		}
		let text = from_utf8(&token).expect("expected UTF-8 text").trim_start_matches('\u{feff}');
		let value = Some(text).filter(|text| !text.is_empty())?.parse().ok();
		assert!(value.is_some(), "expected {}, found {:?}", std::any::type_name::<T>(), text);
		value
	}
}
