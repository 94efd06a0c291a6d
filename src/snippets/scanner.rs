#[allow(dead_code)]
pub mod scanner {
	//! A scanner reads tokens quickly and checks their ranges.
	//!
	//! - Use when: the input is large, or you want it checked. A token is a number or a word between
	//!   spaces. To move up from `plain_input`, write `let mut input = Scanner::stdin();` once. Then
	//!   write `input.read()` for an integer, and `input.word("a name")` for a word. To check a range,
	//!   write `input.int("n", 1..=1000)`.
	//! - Requires: a token must be ASCII text of at most 32 MiB. Windows line ends, tabs, blank lines
	//!   and a byte-order mark are allowed. Bad input ends the program with a one-line message and exit
	//!   code 2. A `Scanner` reads ahead, so make only one, and do not read standard input in any other
	//!   way.
	//! - Time: O(bytes).
	//! - Memory: 64 KiB, or the size of the longest token.
	//! - Solves: the input of every `main.rs`.
	//! - Do not edit: `peek_digits` or `leading_digits`. For a new kind of token, call `parse`.
	//!
	//! How it works: the scanner reads the input into a buffer, 64 KiB at a time. Most tokens are short
	//! numbers without a sign, and eight of their digits are converted at once. Every other token takes
	//! the slower way through `parse`, which also writes the error messages.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::scanner::Scanner;
	//!
	//! // In a solution, write `Scanner::stdin()`.
	//! let mut input = Scanner::new("3 2\n1 2 50\n2 3 7\n.#.\n2.5 end".as_bytes());
	//! let n: usize = input.int("the number of vertices", 1..=1000);
	//! let m: usize = input.read(); // This call checks no range.
	//!
	//! // The input numbers the vertices from 1. The result numbers them from 0.
	//! assert_eq!(input.edges(m, 1..=n, 0..=100), [(0, 1, 50), (1, 2, 7)]);
	//! assert_eq!(input.row("a map row", 3, ".#"), b".#.");
	//! assert_eq!(input.decimal("a price", 2, 0..=10), 250);
	//! assert_eq!(input.word("a name"), "end");
	//! input.finish(); // This prints a warning if any input is left.
	//! ```
	use std::any::type_name;
	use std::convert::TryFrom;
	use std::fmt::Display;
	use std::io::{self, Read};
	use std::ops::{Range, RangeInclusive};
	use std::process::exit;
	use std::str::{self, FromStr};
	use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

	const CHUNK: usize = 1 << 16;
	const MAX_TOKEN: usize = 1 << 25;
	const MAX_SIDE: usize = 1_000_000;
	const MAX_CELLS: usize = 120_000_000;
	/// Some Windows editors put these bytes at the start of a file.
	const BYTE_ORDER_MARK: [u8; 3] = [0xEF, 0xBB, 0xBF];

	/// This is true while a `Scanner` holds tokens from standard input that it has not returned.
	static STDIN_IS_HELD: AtomicBool = AtomicBool::new(false);

	/// A reader of tokens. In each call, `what` completes the error message "expected ...".
	pub struct Scanner {
		source: Box<dyn Read>,
		buffer: Vec<u8>,
		/// The position of the first unread byte in `buffer`.
		at: usize,
		line: usize,
		ended: bool,
		is_stdin: bool,
	}

	impl Scanner {
		/// Reads standard input. It is an error if an earlier `Scanner` has read ahead.
		pub fn stdin() -> Scanner {
			if STDIN_IS_HELD.load(Relaxed) {
				refuse("a second Scanner would miss what the first read ahead; make just one");
			}
			let input = Scanner { is_stdin: true, ..Scanner::new(io::stdin()) };
			input.note_what_is_held();
			input
		}

		/// Reads a file or any other source.
		pub fn new(source: impl Read + 'static) -> Scanner {
			let mut input = Scanner {
				source: Box::new(source),
				buffer: Vec::new(),
				at: 0,
				line: 1,
				ended: false,
				is_stdin: false,
			};
			if (0..3).all(|i| input.peek(i) == Some(BYTE_ORDER_MARK[i])) {
				input.at = 3;
			}
			input
		}

		/// Reads an integer of any type, signed or not.
		#[inline]
		pub fn read<T: TryFrom<u64> + FromStr>(&mut self) -> T {
			match self.take_digits(|_| true) {
				Some(value) => value,
				None => self.any_integer(),
			}
		}

		/// Does the same as `read`, and refuses an integer outside the range.
		#[inline]
		pub fn int<T>(&mut self, what: &str, range: RangeInclusive<T>) -> T
		where
			T: TryFrom<u64> + FromStr + PartialOrd + Display,
		{
			match self.take_digits(|value| range.contains(value)) {
				Some(value) => value,
				None => self.number(what, range),
			}
		}

		/// Reads a float, or any other number that `str::parse` accepts.
		#[inline(never)]
		pub fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> T
		where
			T: FromStr + PartialOrd + Display,
		{
			let (low, high) = (range.start(), range.end());
			self.parse(format_args!("{} ({} to {})", what, low, high), |text| {
				text.parse().ok().filter(|value| range.contains(value))
			})
		}

		/// Reads a decimal such as `3` or `1.25`, and multiplies it by 10^`places`. Any further digits
		/// are rounded half up. It uses no float, so sums are exact. `range` is not multiplied.
		pub fn decimal(&mut self, what: &str, places: usize, range: RangeInclusive<u64>) -> u64 {
			let (low, high) = (*range.start(), *range.end());
			self.parse(format_args!("{} (a decimal, {} to {})", what, low, high), |text| {
				let value = scaled_decimal(text, places)?;
				let unit = 10u64.checked_pow(places as u32)?;
				if value / unit >= low && value <= high.saturating_mul(unit) {
					Some(value)
				} else {
					None
				}
			})
		}

		/// Reads any token.
		pub fn word(&mut self, what: &str) -> String {
			self.parse(what, |text| Some(text.to_string()))
		}

		/// Reads a token and converts it. If `convert` returns `None`, the input is refused.
		pub fn parse<T>(
			&mut self,
			what: impl Display,
			convert: impl FnOnce(&str) -> Option<T>,
		) -> T {
			let range = self.token();
			let token = &self.buffer[range];
			let value = match str::from_utf8(token) {
				Ok("") | Err(_) => None,
				Ok(text) => convert(text),
			};
			match value {
				Some(value) => value,
				None => self.fail(format!("expected {}, found {}", what, show(token))),
			}
		}

		/// Reads a token of exactly `length` characters from `alphabet`, such as a row of a map.
		pub fn row(&mut self, what: &str, length: usize, alphabet: &str) -> &[u8] {
			let range = self.token();
			let row = &self.buffer[range];
			if row.len() != length || !uses_only(alphabet, row) {
				let fault = match row.iter().position(|byte| !alphabet.as_bytes().contains(byte)) {
					Some(i) => format!(", wrong at character {}", i + 1),
					None if row.is_empty() => String::new(),
					None => format!(" of length {}", row.len()),
				};
				let wanted = format!("{} ({} characters out of {:?})", what, length, alphabet);
				self.fail(format!("expected {}, found {}{}", wanted, show(row), fault));
			}
			row
		}

		/// Reads `rows cols`. Each is from 1 to 1,000,000, and there are at most 120,000,000 cells.
		pub fn grid_size(&mut self) -> (usize, usize) {
			self.grid_size_up_to(MAX_CELLS)
		}

		/// Reads `rows cols` for a grid with at most this many `cells`.
		pub fn grid_size_up_to(&mut self, cells: usize) -> (usize, usize) {
			let rows = self.int("the number of rows", 1..=MAX_SIDE.min(cells));
			let cols = self.int("the number of columns", 1..=MAX_SIDE.min(cells / rows));
			(rows, cols)
		}

		/// Reads the rows of a map into one list. It also returns the position of each of `marks` in
		/// that list. Each mark must be in the map exactly once.
		pub fn map<const N: usize>(
			&mut self,
			(rows, cols): (usize, usize),
			alphabet: &str,
			marks: [u8; N],
		) -> (Vec<u8>, [usize; N]) {
			let fault = |mark: u8, found: &str| {
				format!("expected one {} in the map, found {}", mark as char, found)
			};
			let mut map = Vec::new();
			let mut position_of = [None; 256];
			for _ in 0..rows {
				let first = map.len();
				map.extend_from_slice(self.row("a map row", cols, alphabet));
				let row = &map[first..];
				for &mark in &marks {
					// Most rows have no mark, and `contains` is much faster than the loop below.
					if !row.contains(&mark) {
						continue;
					}
					for (column, &byte) in row.iter().enumerate() {
						if byte == mark {
							if position_of[mark as usize].is_some() {
								self.fail(fault(mark, "two"));
							}
							position_of[mark as usize] = Some(first + column);
						}
					}
				}
			}
			let positions = marks.map(|mark| match position_of[mark as usize] {
				Some(position) => position,
				None => self.fail(fault(mark, "none")),
			});
			(map, positions)
		}

		/// Reads `rows * cols` integers, row by row. Each row must end a line, unless all the numbers
		/// are on one line.
		pub fn matrix<T>(
			&mut self,
			what: &str,
			(rows, cols): (usize, usize),
			range: RangeInclusive<T>,
		) -> Vec<T>
		where
			T: TryFrom<u64> + FromStr + PartialOrd + Display + Clone,
		{
			self.skip_whitespace();
			let first_line = self.line;
			let mut first_ragged_row = None;
			let mut cells = Vec::new();
			for row in 1..=rows {
				cells.extend((0..cols).map(|_| self.int(what, range.clone())));
				if first_ragged_row.is_none() && !self.at_line_end() {
					first_ragged_row = Some(row);
				}
				if let Some(row) = first_ragged_row {
					if self.line > first_line {
						self.fail(format!(
							"expected {} numbers in row {}: it is ragged",
							cols, row
						));
					}
				}
			}
			cells
		}

		/// Reads `count` different integers. If the range has `count` values, they are a permutation.
		pub fn distinct(&mut self, what: &str, count: usize, range: RangeInclusive<u8>) -> Vec<u8> {
			let mut values = Vec::new();
			for _ in 0..count {
				let value = self.int(what, range.clone());
				if values.contains(&value) {
					self.fail(format!("expected {} not yet used, found {} again", what, value));
				}
				values.push(value);
			}
			values
		}

		/// Reads `from to cost`. The first value of `vertices` becomes vertex 0.
		#[inline(always)]
		pub fn edge(
			&mut self,
			vertices: RangeInclusive<usize>,
			costs: RangeInclusive<u64>,
		) -> (usize, usize, u64) {
			let from = self.int("an edge's first vertex", vertices.clone()) - vertices.start();
			let to = self.int("an edge's second vertex", vertices.clone()) - vertices.start();
			let cost = self.int("an edge's cost", costs);
			(from, to, cost)
		}

		/// Reads `count` edges, in the same way as `edge`.
		pub fn edges(
			&mut self,
			count: usize,
			vertices: RangeInclusive<usize>,
			costs: RangeInclusive<u64>,
		) -> Vec<(usize, usize, u64)> {
			// The list grows as it is read, so a wrong `count` cannot ask for a huge amount of memory.
			let mut edges = Vec::new();
			for _ in 0..count {
				edges.push(self.edge(vertices.clone(), costs.clone()));
			}
			edges
		}

		/// Skips whitespace, and tells whether the input has ended.
		pub fn at_end(&mut self) -> bool {
			self.skip_whitespace();
			self.peek(0).is_none()
		}

		/// Skips spaces, and tells whether this line has no more tokens.
		pub fn at_line_end(&mut self) -> bool {
			while matches!(self.peek(0), Some(b' ' | b'\t' | b'\x0C')) {
				self.at += 1;
			}
			matches!(self.peek(0), None | Some(b'\n' | b'\r'))
		}

		/// Prints a warning if any input is left. That often means that a count was too small.
		pub fn finish(mut self) {
			let token = self.token();
			if !token.is_empty() {
				let token = show(&self.buffer[token]);
				eprintln!("warning: line {}: input left over, from {}", self.line, token);
			}
		}

		/// Refuses the input and ends the program. The message names the line of the last token.
		#[cold]
		pub fn fail(&self, message: impl Display) -> ! {
			refuse(format_args!("line {}: {}", self.line, message))
		}

		#[inline(never)]
		fn any_integer<T: FromStr>(&mut self) -> T {
			self.parse(format_args!("an integer of type {}", type_name::<T>()), |text| {
				text.parse().ok()
			})
		}

		/// Takes the next token only if it is the usual case, and its value is allowed.
		#[inline(always)]
		fn take_digits<T: TryFrom<u64>>(&mut self, is_allowed: impl Fn(&T) -> bool) -> Option<T> {
			let (digits, length) = self.peek_digits()?;
			let value = T::try_from(digits).ok().filter(is_allowed)?;
			self.line += usize::from(matches!(self.buffer[self.at], b'\n' | b'\r'));
			self.at += length;
			Some(value)
		}

		/// Handles the usual case, which is one separator, 1 to 16 digits and another separator.
		/// Returns the value, and the number of bytes up to its last digit.
		#[inline]
		fn peek_digits(&self) -> Option<(u64, usize)> {
			const POWERS_OF_TEN: [u64; 9] =
				[1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];
			let window = self.buffer.get(self.at..self.at + 18)?;
			let (mut value, mut digits) = leading_digits(&window[1..9]);
			if digits == 8 {
				let (low_part, more_digits) = leading_digits(&window[9..17]);
				value = value * POWERS_OF_TEN[more_digits] + low_part;
				digits += more_digits;
			}
			let (before, after) = (window[0], window[digits + 1]);
			if digits > 0 && before.is_ascii_whitespace() && after.is_ascii_whitespace() {
				Some((value, digits + 1))
			} else {
				None
			}
		}

		fn skip_whitespace(&mut self) {
			while self.at_line_end() {
				match self.peek(0) {
					None => return,
					Some(b'\r') if self.peek(1) == Some(b'\n') => self.at += 2,
					Some(_) => self.at += 1,
				}
				// An error at the end of the input should name a line that exists.
				if self.peek(0).is_some() {
					self.line += 1;
				}
			}
		}

		/// Takes the next token, and returns its place in the buffer. It is empty if the input has ended.
		fn token(&mut self) -> Range<usize> {
			self.skip_whitespace();
			let mut length = 0;
			while let Some(byte) = self.peek(length) {
				if byte.is_ascii_whitespace() {
					break;
				}
				length += 1;
				length += blocks_without_blank(&self.buffer[self.at + length..]);
				if length > MAX_TOKEN {
					self.fail(format!("expected a token of at most {} bytes", MAX_TOKEN));
				}
			}
			self.at += length;
			// `peek_digits` needs room after a number, so the last token of the buffer comes here.
			if self.buffer.len() - self.at < 64 {
				self.note_what_is_held();
			}
			self.at - length..self.at
		}

		#[cold]
		fn note_what_is_held(&self) {
			if self.is_stdin {
				let holds_a_token = !self.buffer[self.at..].iter().all(u8::is_ascii_whitespace);
				STDIN_IS_HELD.store(holds_a_token, Relaxed);
			}
		}

		/// Returns an unread byte without taking it. It reads more input if that is needed.
		#[inline]
		fn peek(&mut self, ahead: usize) -> Option<u8> {
			while self.at + ahead >= self.buffer.len() && !self.ended {
				self.refill();
			}
			self.buffer.get(self.at + ahead).copied()
		}

		#[cold]
		fn refill(&mut self) {
			self.buffer.drain(..self.at);
			self.at = 0;
			let kept = self.buffer.len();
			self.buffer.resize(kept + CHUNK, 0);
			let count = match self.source.read(&mut self.buffer[kept..]) {
				Ok(count) => count,
				Err(error) => self.fail(format!("cannot read the input: {}", error)),
			};
			self.buffer.truncate(kept + count);
			self.ended = count == 0;
			self.note_what_is_held();
		}
	}

	/// Refuses the input as a whole, and ends the program with exit code 2.
	#[cold]
	pub fn refuse(message: impl Display) -> ! {
		eprintln!("error: {}", message);
		exit(2)
	}

	/// Takes eight bytes, and returns the value and the number of the digits at their start.
	/// It handles all eight as one integer, so it needs no loop.
	#[inline(always)]
	fn leading_digits(eight_bytes: &[u8]) -> (u64, usize) {
		const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
		let mut bytes = [0; 8];
		bytes.copy_from_slice(eight_bytes);
		// The XOR turns the characters '0' to '9' into 0 to 9. The first byte is the lowest one.
		let word = u64::from_le_bytes(bytes) ^ (b'0' as u64 * EACH_BYTE);
		// Adding 118 sets the top bit of any byte from 10 to 127. A higher byte already has that bit.
		let non_digits = (word | word.wrapping_add(118 * EACH_BYTE)) & (128 * EACH_BYTE);
		let count = non_digits.trailing_zeros() as usize / 8;
		// The shift drops the bytes after the digits, and puts zeros before the digits.
		let digits = word.checked_shl(64 - 8 * count as u32).unwrap_or(0);
		// Each multiplication joins neighbours, as in 10 * left + right.
		let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00FF_00FF_00FF_00FF;
		let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_FFFF_0000_FFFF;
		let value = fours.wrapping_mul((10_000 << 32) + 1) >> 32;
		(value, count)
	}

	/// Returns how many bytes at the start lie in blocks of 16 without whitespace. The compiler tests a
	/// whole block with one vector instruction, which makes long tokens fast.
	#[inline]
	fn blocks_without_blank(bytes: &[u8]) -> usize {
		let mut length = 0;
		for block in bytes.chunks_exact(16) {
			let mut has_blank = false;
			for &byte in block {
				has_blank |= byte <= b' ';
			}
			if has_blank {
				break;
			}
			length += 16;
		}
		length
	}

	/// Tells whether every byte of `row` is in `alphabet`.
	///
	/// It counts the bytes in each range of letters, such as a to z. The compiler can do that with vector
	/// instructions, but it cannot do so for a look-up of each byte.
	fn uses_only(alphabet: &str, row: &[u8]) -> bool {
		let mut letters = alphabet.as_bytes().to_vec();
		letters.sort_unstable();
		let mut count = 0;
		let mut first = 0;
		for (i, &letter) in letters.iter().enumerate() {
			let ends_range = i + 1 == letters.len() || letters[i + 1] - letter > 1;
			if ends_range {
				count += count_between(letters[first], letter, row);
				first = i + 1;
			}
		}
		count == row.len()
	}

	#[inline]
	fn count_between(low: u8, high: u8, bytes: &[u8]) -> usize {
		// A byte below `low` wraps around to a large number, so one test covers both ends.
		let is_between = |&byte: &u8| u8::from(byte.wrapping_sub(low) <= high - low);
		let mut count = 0;
		// The count for a short part fits in one byte, so a vector holds more counts.
		for part in bytes.chunks(128) {
			count += part.iter().map(is_between).sum::<u8>() as usize;
		}
		count
	}

	/// Returns the decimal times 10^`places`, or `None` if it is not a decimal or does not fit.
	fn scaled_decimal(text: &str, places: usize) -> Option<u64> {
		let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
		let has_only_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
		if text == "." || !has_only_digits(whole) || !has_only_digits(fraction) {
			return None;
		}
		let fraction_digit = |i: usize| *fraction.as_bytes().get(i).unwrap_or(&b'0');
		let append =
			|value: u64, digit: u8| value.checked_mul(10)?.checked_add((digit - b'0') as u64);
		let mut value = 0;
		for digit in whole.bytes() {
			value = append(value, digit)?;
		}
		for i in 0..places {
			value = append(value, fraction_digit(i))?;
		}
		if fraction_digit(places) >= b'5' {
			value = value.checked_add(1)?;
		}
		Some(value)
	}

	/// Returns a form of the token that is short and safe enough for a message.
	fn show(token: &[u8]) -> String {
		match str::from_utf8(token) {
			Ok("") => "the end of input".to_string(),
			Ok(text) => {
				let head: String = text.chars().take(24).collect();
				format!("{:?}{}", head, if head.len() < text.len() { "..." } else { "" })
			}
			Err(_) => "text that is not UTF-8; save the file as UTF-8, not as UTF-16".to_string(),
		}
	}
}
