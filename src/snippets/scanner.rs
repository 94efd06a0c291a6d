#[allow(dead_code)]
pub mod scanner {
	//! Fast token input that checks ranges, and fast output.
	//!
	//! - Use when: a solution reads whitespace-separated tokens or prints many lines. If you
	//!   want no checking, `plain_input` is shorter.
	//! - Requires: ASCII tokens of at most 32 MiB. CRLF, tabs, blank lines and a byte-order mark
	//!   are fine. Bad input ends the process: one line on stderr, and exit code 2. A `Scanner`
	//!   reads ahead, so make one, pass it around, and read standard input in no other way. A
	//!   `Printer` holds its text back: call `flush` before `process::exit`, or the text is lost,
	//!   and before a `println!`, or the lines come out of order.
	//! - Time: O(bytes).
	//! - Memory: 64 KiB, or the longest token.
	//! - Solves: the input and output of every `main.rs`.
	//! - Do not edit: `peek_digits`. For a new kind of token, call `parse`.
	//!
	//! ```
	//! use astar_kit::scanner::{Printer, Scanner};
	//!
	//! // In a solution: `Scanner::stdin()`.
	//! let mut input = Scanner::new("3 2\n1 2 50\n2 3 7\n.#.\n2.5 end".as_bytes());
	//! let n: usize = input.int("the number of vertices", 1..=1000);
	//! let m: usize = input.int("the number of edges", 0..=5000);
	//! assert_eq!(input.edges(m, 1..=n, 0..=100), [(0, 1, 50), (1, 2, 7)]); // now 0-based
	//! assert_eq!(input.row("a map row", 3, ".#"), b".#.");
	//! assert_eq!(input.decimal("a price", 2, 0..=10), 250);
	//! assert_eq!(input.word("a name"), "end");
	//! input.finish(); // warns on stderr if anything is left
	//!
	//! let mut out = Printer::stdout(); // flushes when dropped
	//! out.int(57, ' ');
	//! out.line("YES");
	//! ```
	use std::convert::TryFrom;
	use std::fmt::Display;
	use std::io::{self, ErrorKind, Read, Write};
	use std::ops::{Range, RangeInclusive};
	use std::process::exit;
	use std::str::{self, FromStr};
	use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

	const CHUNK: usize = 1 << 16;
	const MAX_TOKEN: usize = 1 << 25;
	const MAX_SIDE: usize = 1_000_000;
	const MAX_CELLS: usize = 120_000_000;

	/// Whether a `Scanner` has taken tokens from standard input that it has not handed out.
	static STDIN_IS_HELD: AtomicBool = AtomicBool::new(false);

	/// Reads tokens. Each `what` completes the message "expected ...".
	pub struct Scanner {
		source: Box<dyn Read>,
		buffer: Vec<u8>,
		at: usize,
		line: usize,
		ended: bool,
		is_stdin: bool,
	}

	impl Scanner {
		/// Reads standard input. It is an error if an earlier `Scanner` has read ahead.
		pub fn stdin() -> Scanner {
			if STDIN_IS_HELD.load(Relaxed) {
				eprintln!(
					"error: a second Scanner would miss what the first read ahead; make just one"
				);
				exit(2)
			}
			let input = Scanner { is_stdin: true, ..Scanner::new(io::stdin()) };
			input.note_what_is_held();
			input
		}

		/// Reads a file or any other source.
		pub fn new(source: impl Read + 'static) -> Scanner {
			let (source, buffer) = (Box::new(source), Vec::new());
			let mut input =
				Scanner { source, buffer, at: 0, line: 1, ended: false, is_stdin: false };
			if (0..3).all(|i| input.peek(i) == Some(b"\xEF\xBB\xBF"[i])) {
				input.at = 3;
			}
			input
		}

		/// An integer of any type, signed or not.
		#[inline]
		pub fn int<T>(&mut self, what: &str, range: RangeInclusive<T>) -> T
		where
			T: TryFrom<u64> + FromStr + PartialOrd + Display,
		{
			if let Some((value, length)) = self.peek_digits() {
				if let Some(value) = T::try_from(value).ok().filter(|v| range.contains(v)) {
					self.line += matches!(self.buffer[self.at], b'\n' | b'\r') as usize;
					self.at += length;
					return value;
				}
			}
			self.number(what, range)
		}

		/// A float, or any other number that `str::parse` reads.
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

		/// A decimal such as `3` or `1.25`, times 10^`places`, with further digits rounded half
		/// up. No float is involved, so sums are exact. `range` is in whole units.
		pub fn decimal(&mut self, what: &str, places: usize, range: RangeInclusive<u64>) -> u64 {
			let (low, high) = (range.start(), range.end());
			self.parse(format_args!("{} (a decimal, {} to {})", what, low, high), |text| {
				let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
				if text == "." || !whole.bytes().chain(fraction.bytes()).all(|b| b.is_ascii_digit())
				{
					return None;
				}
				let digit = |i: usize| fraction.as_bytes().get(i).map_or(b'0', |&b| b);
				let mut digits = whole.bytes().chain((0..places).map(digit));
				let round_up = (digit(places) >= b'5') as u64;
				let append = |sum: u64, b: u8| sum.checked_mul(10)?.checked_add((b - b'0') as u64);
				let value = digits.try_fold(0, append)?.checked_add(round_up)?;
				let unit = 10u64.checked_pow(places as u32)?;
				Some(value).filter(|v| v / unit >= *low && *v <= high.saturating_mul(unit))
			})
		}

		/// Any token.
		pub fn word(&mut self, what: &str) -> String {
			self.parse(what, |text| Some(text.to_string()).filter(|_| !text.contains('\0')))
		}

		/// A token as `convert` reads it; `None` refuses it.
		pub fn parse<T>(
			&mut self,
			what: impl Display,
			convert: impl FnOnce(&str) -> Option<T>,
		) -> T {
			let token = self.token();
			let token = &self.buffer[token];
			let text = str::from_utf8(token).ok().filter(|text| !text.is_empty());
			let value = text.and_then(convert);
			value.unwrap_or_else(|| self.fail(format!("expected {}, found {}", what, show(token))))
		}

		/// A token of exactly `length` characters out of `alphabet`, such as a row of a map.
		pub fn row(&mut self, what: &str, length: usize, alphabet: &str) -> &[u8] {
			let token = self.token();
			let row = &self.buffer[token];
			// One counting pass for each run of letters, such as a to z, runs as vector code; a
			// search in each cell would not.
			let count = |(low, high): (u8, u8)| -> usize {
				let is_in = |&b: &u8| (b.wrapping_sub(low) <= high - low) as u8;
				row.chunks(128).map(|part| part.iter().map(is_in).sum::<u8>() as usize).sum()
			};
			let mut letters: Vec<(u8, u8)> = alphabet.bytes().map(|b| (b, b)).collect();
			letters.sort_unstable();
			letters.dedup_by(|next, run| {
				let joins = next.0 - run.1 <= 1;
				run.1 = if joins { next.0 } else { run.1 };
				joins
			});
			if row.len() != length || letters.into_iter().map(count).sum::<usize>() != length {
				let fault = match row.iter().position(|b| !alphabet.as_bytes().contains(b)) {
					Some(i) => format!(", wrong at character {}", i + 1),
					None if row.is_empty() => String::new(),
					None => format!(" of length {}", row.len()),
				};
				let wanted = format!("{} ({} characters out of {:?})", what, length, alphabet);
				self.fail(format!("expected {}, found {}{}", wanted, show(row), fault));
			}
			row
		}

		/// `rows cols`: each from 1 to 1,000,000, and at most 120,000,000 cells.
		pub fn grid_size(&mut self) -> (usize, usize) {
			self.grid_size_up_to(MAX_CELLS)
		}

		/// `rows cols`, with at most this many `cells`.
		pub fn grid_size_up_to(&mut self, cells: usize) -> (usize, usize) {
			let rows = self.int("the number of rows", 1..=MAX_SIDE.min(cells));
			(rows, self.int("the number of columns", 1..=MAX_SIDE.min(cells / rows)))
		}

		/// A map's rows, end to end, and the place of each of `marks`, which must stand once.
		pub fn map<const N: usize>(
			&mut self,
			(rows, cols): (usize, usize),
			alphabet: &str,
			marks: [u8; N],
		) -> (Vec<u8>, [usize; N]) {
			let (mut map, mut places) = (Vec::new(), [None; 256]);
			let fault = |mark: u8, found: &str| {
				format!("expected one {} in the map, found {}", mark as char, found)
			};
			for first in (0..rows).map(|r| r * cols) {
				map.extend_from_slice(self.row("a map row", cols, alphabet));
				for &mark in marks.iter().filter(|mark| map[first..].contains(mark)) {
					for cell in (first..map.len()).filter(|&cell| map[cell] == mark) {
						if places[mark as usize].replace(cell).is_some() {
							self.fail(fault(mark, "two"));
						}
					}
				}
			}
			let place =
				|mark: u8| places[mark as usize].unwrap_or_else(|| self.fail(fault(mark, "none")));
			(map, marks.map(place))
		}

		/// `rows * cols` integers, row by row. Unless all share a line, each row must end a line.
		pub fn matrix<T>(
			&mut self,
			what: &str,
			(rows, cols): (usize, usize),
			range: RangeInclusive<T>,
		) -> Vec<T>
		where
			T: TryFrom<u64> + FromStr + PartialOrd + Display + Clone,
		{
			self.at_end();
			let (mut cells, first_line, mut ragged) = (Vec::new(), self.line, None);
			for row in 1..=rows {
				cells.extend((0..cols).map(|_| self.int(what, range.clone())));
				if ragged.is_none() && !self.at_line_end() {
					ragged = Some(row);
				}
				if let Some(row) = ragged.filter(|_| self.line > first_line) {
					self.fail(format!("expected {} numbers in row {}: it is ragged", cols, row));
				}
			}
			cells
		}

		/// `count` different integers: a permutation, when the range holds just that many.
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

		/// `from to cost`. The first of `vertices` becomes vertex 0.
		#[inline(always)]
		pub fn edge(
			&mut self,
			vertices: RangeInclusive<usize>,
			costs: RangeInclusive<u64>,
		) -> (usize, usize, u64) {
			let from = self.int("an edge's first vertex", vertices.clone()) - vertices.start();
			let to = self.int("an edge's second vertex", vertices.clone()) - vertices.start();
			(from, to, self.int("an edge's cost", costs))
		}

		/// `count` edges, as `edge` reads them.
		pub fn edges(
			&mut self,
			count: usize,
			vertices: RangeInclusive<usize>,
			costs: RangeInclusive<u64>,
		) -> Vec<(usize, usize, u64)> {
			// Not `collect`, which would allocate for a count that the input may not bear out.
			let mut edges = Vec::new();
			for _ in 0..count {
				edges.push(self.edge(vertices.clone(), costs.clone()));
			}
			edges
		}

		/// Whether only whitespace is left. Skips it.
		pub fn at_end(&mut self) -> bool {
			while self.at_line_end() {
				if self.peek(0).is_none() {
					return true;
				}
				self.at +=
					1 + (self.peek(0) == Some(b'\r') && self.peek(1) == Some(b'\n')) as usize;
				self.line += self.peek(0).is_some() as usize; // errors name a line that exists
			}
			false
		}

		/// Whether this line holds no further token.
		pub fn at_line_end(&mut self) -> bool {
			while matches!(self.peek(0), Some(b' ' | b'\t' | b'\x0C')) {
				self.at += 1;
			}
			matches!(self.peek(0), None | Some(b'\n' | b'\r'))
		}

		/// Warns on stderr if input is left over, which often means that a count was too small.
		pub fn finish(mut self) {
			let token = self.token();
			if !token.is_empty() {
				let token = show(&self.buffer[token]);
				eprintln!("warning: line {}: input left over, from {}", self.line, token);
			}
		}

		/// Refuses the input, naming the line of the last token.
		#[cold]
		pub fn fail(&self, message: impl Display) -> ! {
			eprintln!("error: line {}: {}", self.line, message);
			exit(2)
		}

		/// The usual case, eight bytes at a time: one separator, 1 to 15 digits, whitespace.
		/// Gives the value and the bytes up to its end.
		#[inline]
		fn peek_digits(&self) -> Option<(u64, usize)> {
			const ONES: u64 = 0x0101_0101_0101_0101;
			let window = self.buffer.get(self.at..self.at + 18)?;
			let leading_digits = |from: usize| {
				let mut bytes = [0; 8];
				bytes.copy_from_slice(&window[from..from + 8]);
				let word = u64::from_le_bytes(bytes) ^ (0x30 * ONES);
				// Adding 0x76 sets a byte's top bit just when it is 10 or more.
				let others = (word | word.wrapping_add(0x76 * ONES)) & (0x80 * ONES);
				let count = others.trailing_zeros() as usize / 8;
				// Join neighbours: digits into pairs, pairs into fours, fours into one number.
				let word = word.checked_shl(64 - 8 * count as u32).unwrap_or(0);
				let word = (word.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
				let word = (word.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
				(word.wrapping_mul(10_000 << 32 | 1) >> 32, count)
			};
			let (mut value, mut count) = leading_digits(1);
			if count == 8 {
				const TENS: [u64; 9] =
					[1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];
				let (low, more) = leading_digits(9);
				value = value * TENS[more] + low;
				count += more;
			}
			let apart = window[0].is_ascii_whitespace() && window[count + 1].is_ascii_whitespace();
			Some((value, count + 1)).filter(|_| apart && count > 0)
		}

		/// Where the next token lies in the buffer; empty at the end of input.
		fn token(&mut self) -> Range<usize> {
			self.at_end();
			let mut length = 0;
			while matches!(self.peek(length), Some(b) if !b.is_ascii_whitespace()) {
				length += 1;
				while let Some(block) = self.buffer.get(self.at + length..self.at + length + 16) {
					if block.iter().fold(false, |blank, &b| blank | (b <= b' ')) {
						break;
					}
					length += 16;
				}
				if length > MAX_TOKEN {
					self.fail(format!("expected a token of at most {} bytes", MAX_TOKEN));
				}
			}
			self.at += length;
			// The buffer's last token always comes this way, as `peek_digits` needs room after it.
			if self.buffer.len() - self.at < 64 {
				self.note_what_is_held();
			}
			self.at - length..self.at
		}

		#[cold]
		fn note_what_is_held(&self) {
			if self.is_stdin {
				STDIN_IS_HELD
					.store(!self.buffer[self.at..].iter().all(u8::is_ascii_whitespace), Relaxed);
			}
		}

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
			let read = self.source.read(&mut self.buffer[kept..]);
			let count = read.unwrap_or_else(|e| self.fail(format!("cannot read the input: {}", e)));
			self.buffer.truncate(kept + count);
			self.ended = count == 0;
			self.note_what_is_held();
		}
	}

	/// A token, safe and short enough for a message.
	fn show(token: &[u8]) -> String {
		match str::from_utf8(token) {
			Ok("") => "the end of input".to_string(),
			Ok(text) if !text.contains('\0') => {
				let head: String = text.chars().take(24).collect();
				format!("{:?}{}", head, if head.len() < text.len() { "..." } else { "" })
			}
			_ => "bytes that are not UTF-8 text (if this is UTF-16, save it as UTF-8)".to_string(),
		}
	}

	/// Buffered standard output. A closed pipe ends the process quietly.
	pub struct Printer {
		buffer: Vec<u8>,
	}

	impl Printer {
		/// Writes to standard output when full, flushed or dropped.
		pub fn stdout() -> Printer {
			Printer { buffer: Vec::new() }
		}

		/// Anything, then a newline.
		pub fn line(&mut self, value: impl Display) {
			writeln!(self.buffer, "{}", value).expect("a Display implementation failed");
			self.flush_if_full();
		}

		/// A number, then the ASCII character `end`. Faster than `line`.
		#[inline]
		pub fn int(&mut self, mut value: u64, end: char) {
			let (mut text, mut start) = ([end as u8; 21], 20);
			while value > 0 || start == 20 {
				start -= 1;
				text[start] = b'0' + (value % 10) as u8;
				value /= 10;
			}
			self.buffer.extend_from_slice(&text[start..]);
			self.flush_if_full();
		}

		/// Writes what is buffered now, as an interactive problem needs.
		pub fn flush(&mut self) {
			let mut stdout = io::stdout();
			match stdout.write_all(&self.buffer).and_then(|_| stdout.flush()) {
				Ok(()) => self.buffer.clear(),
				Err(error) if error.kind() == ErrorKind::BrokenPipe => exit(0),
				Err(error) => {
					eprintln!("error: cannot write the output: {}", error);
					exit(2)
				}
			}
		}

		#[inline]
		fn flush_if_full(&mut self) {
			if self.buffer.len() >= CHUNK {
				self.flush();
			}
		}
	}

	impl Drop for Printer {
		fn drop(&mut self) {
			self.flush();
		}
	}
}
