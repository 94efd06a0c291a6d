#[allow(dead_code)]
pub mod plain_input {
	//! These functions read standard input one token or one line at a time.
	//!
	//! - Use when: you can trust the input. A token is a number or a word between spaces. No call
	//!   waits for a later line, so interactive problems work. You can also mix these calls with
	//!   `stdin().read_line`. To check ranges, or to read more than 300,000 numbers, use `scanner`.
	//! - Requires: the input must be UTF-8 text, and you must not hold a `stdin().lock()`. A token
	//!   that does not parse panics, and the message shows it. Reading past the end also panics,
	//!   except in the calls whose names begin with `try_`.
	//! - Time: O(bytes).
	//! - Memory: it stores one token or one line.
	//! - Solves: the input of every `plain.rs`.
	//! - Common edits: to split at commas too, add `|| byte == b','` in `is_separator`. To skip empty
	//!   lines, change `lines.next()` to `lines.find(|line| line.as_ref().unwrap() != "")`.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```no_run
	//! use astar_kit::plain_input::{read, read_bytes, read_line, read_vec, try_read_line};
	//!
	//! let n: usize = read();
	//! let numbers: Vec<i64> = read_vec(n);
	//! let row: Vec<u8> = read_bytes(); // This is one token, such as a row of a map.
	//! let name: String = read_line(); // A line keeps its spaces.
	//! println!("{:?} {:?} {}", numbers, row, name);
	//!
	//! // This loop reads lines until the input ends. `try_read` does the same for tokens.
	//! while let Some(line) = try_read_line() {
	//!     println!("{}", line);
	//! }
	//! ```
	use std::any::type_name;
	use std::io::{stdin, BufRead};
	use std::str::{from_utf8, FromStr};

	/// Some Windows editors put this invisible character at the start of a file.
	const BYTE_ORDER_MARK: &str = "\u{feff}";

	/// Reads the next token as any type that `str::parse` can return.
	#[track_caller]
	pub fn read<T: FromStr>() -> T {
		try_read().expect("expected a token, found the end of input")
	}

	/// Reads the next token, or returns `None` at the end of the input.
	#[track_caller]
	pub fn try_read<T: FromStr>() -> Option<T> {
		let stdin = stdin();
		let mut input = stdin.lock();
		// The input arrives in blocks. Only a token that goes on in the next block is copied here.
		let mut copy = Vec::new();
		loop {
			let block = input.fill_buf().expect("cannot read the input");
			let length = block.iter().take_while(|&&byte| !is_separator(byte)).count();
			let mut token = &block[..length];
			if length == block.len() && !block.is_empty() {
				copy.extend_from_slice(token);
				input.consume(length);
				continue;
			}
			if !copy.is_empty() {
				copy.extend_from_slice(token);
				token = &copy;
			}
			token = token.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(token);
			if !token.is_empty() {
				let value = parse(token);
				// Usually the next token begins after one separator.
				if matches!(block.get(length + 1), Some(&byte) if !is_separator(byte)) {
					input.consume(length + 1);
				} else {
					input.consume(length);
					skip_separators_in_line(&mut input);
				}
				return Some(value);
			}
			if block.is_empty() {
				return None;
			}
			// No token comes before this separator, so skip it.
			input.consume(length + 1);
			copy.clear();
		}
	}

	/// Reads the next `count` tokens.
	pub fn read_vec<T: FromStr>(count: usize) -> Vec<T> {
		(0..count).map(|_| read()).collect()
	}

	/// Reads the next token as bytes.
	#[track_caller]
	pub fn read_bytes() -> Vec<u8> {
		read::<String>().into_bytes()
	}

	/// Reads the rest of the current line. If the last token ended its line, this reads the next
	/// line. The line may be empty.
	#[track_caller]
	pub fn read_line() -> String {
		try_read_line().expect("expected a line, found the end of input")
	}

	/// Reads a line as `read_line` does, or returns `None` at the end of the input.
	pub fn try_read_line() -> Option<String> {
		let stdin = stdin();
		let mut lines = stdin.lock().lines();
		let line = lines.next()?.expect("cannot read the input");
		Some(line.trim_start_matches(BYTE_ORDER_MARK).to_string())
	}

	fn is_separator(byte: u8) -> bool {
		byte.is_ascii_whitespace()
	}

	#[track_caller]
	fn parse<T: FromStr>(token: &[u8]) -> T {
		let text = from_utf8(token).expect("expected UTF-8 text");
		match text.parse() {
			Ok(value) => value,
			Err(_) => panic!("expected {}, found {:?}", type_name::<T>(), text),
		}
	}

	/// It stops after a newline, because the next line may not have been typed yet.
	fn skip_separators_in_line(input: &mut impl BufRead) {
		while let Some(separator) = peek_separator(input) {
			input.consume(1);
			if separator == b'\n' {
				break;
			}
		}
	}

	/// Returns the next byte if it is a separator. The byte stays in the input.
	fn peek_separator(input: &mut impl BufRead) -> Option<u8> {
		match input.fill_buf().expect("cannot read the input").first() {
			Some(&byte) if is_separator(byte) => Some(byte),
			_ => None,
		}
	}
}
