//! Writing to standard output, and the ways in which a command stops early.
use std::io::{self, ErrorKind, IsTerminal, Write};

pub enum Stop {
	/// A wrong call or unreadable input: exit code 2.
	Refused(String),
	/// A solution did not pass: exit code 1.
	Failed,
	/// Nobody reads the output any more.
	ClosedPipe,
}

impl From<String> for Stop {
	fn from(message: String) -> Stop {
		Stop::Refused(message)
	}
}

/// Unlike `print!`, this lets a closed pipe unwind the command, so that it cleans up.
pub fn emit(text: &str) -> Result<(), Stop> {
	let mut stdout = io::stdout();
	stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).map_err(|error| {
		match error.kind() {
			ErrorKind::BrokenPipe => Stop::ClosedPipe,
			_ => Stop::Refused(format!("cannot write the output: {error}")),
		}
	})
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
