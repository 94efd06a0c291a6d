//! Writing to standard output, and the ways in which a command stops early.
use std::io::{self, ErrorKind, IsTerminal, Write};

pub enum Stop {
	/// A wrong call or unreadable input: exit code 2.
	Refused(String),
	/// A solution did not pass: exit code 1.
	Failed,
	/// Nobody reads the output any more.
	ClosedPipe,
	/// The user's program gave this exit code.
	Exited(i32),
	/// By this signal.
	Interrupted(i32),
}

impl From<String> for Stop {
	fn from(message: String) -> Stop {
		Stop::Refused(message)
	}
}

impl From<&str> for Stop {
	fn from(message: &str) -> Stop {
		Stop::Refused(message.to_string())
	}
}

/// Unlike `print!`, this lets a closed pipe unwind the command, so that it cleans up.
pub fn emit(text: &str) -> Result<(), Stop> {
	let mut stdout = io::stdout();
	stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).map_err(|error| {
		match error.kind() {
			ErrorKind::BrokenPipe => Stop::ClosedPipe,
			_ => Stop::Refused(format!("Cannot write the output: {error}.")),
		}
	})
}

/// For a command whose exit code is a verdict: it goes on to the end though nobody reads.
pub fn say(text: &str) -> Result<(), Stop> {
	match emit(text) {
		Err(Stop::ClosedPipe) => Ok(()),
		other => other,
	}
}

/// Writes to standard error.
pub fn note(text: &str) {
	let _ = io::stderr().write_all(text.as_bytes()); // there is nowhere left to report a failure
}

pub fn warn(sentences: &str) {
	note(&format!("warning: {sentences}\n"));
}

/// A line that rewrites itself, on a terminal only.
#[derive(Default)]
pub struct Progress {
	is_shown: bool,
}

impl Progress {
	pub fn show(&mut self, text: &str) {
		if io::stderr().is_terminal() {
			self.is_shown = true;
			note(&format!("\r{text}\x1b[K"));
		}
	}

	pub fn clear(&mut self) {
		if std::mem::take(&mut self.is_shown) {
			note("\r\x1b[K");
		}
	}
}

impl Drop for Progress {
	fn drop(&mut self) {
		self.clear();
	}
}

/// Green if `good` and red if not, on a terminal that wants colour.
pub fn paint(text: &str, good: bool) -> String {
	let no_color = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
	if no_color || !io::stdout().is_terminal() {
		return text.to_string();
	}
	format!("\x1b[{}m{text}\x1b[0m", if good { 32 } else { 31 })
}

/// Lines up the cells of each column.
pub fn table(rows: &[Vec<String>]) -> String {
	let width = |i: usize| rows.iter().map(|row| row[i].chars().count()).max().unwrap_or(0);
	// One very long cell must not pad every other row.
	let widths: Vec<usize> = (0..rows[0].len()).map(|i| width(i).min(80)).collect();
	let mut text = String::new();
	for row in rows {
		let cells = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}"));
		text += cells.collect::<Vec<_>>().join("  ").trim_end();
		text.push('\n');
	}
	text
}
