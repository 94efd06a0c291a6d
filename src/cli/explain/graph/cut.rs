//! Tables and lists that are cut short, with a count of what is left out.
use crate::console::table;

/// Keeps the first rows, and the last one.
pub struct Rows {
	rows: Vec<Vec<String>>,
	most: usize,
	left_out: usize,
}

impl Rows {
	pub fn new(heading: &[&str], most: usize) -> Rows {
		Rows {
			rows: vec![heading.iter().map(|word| word.to_string()).collect()],
			most,
			left_out: 0,
		}
	}

	pub fn push(&mut self, row: Vec<String>) {
		if self.rows.len() > self.most {
			self.rows.pop();
			self.left_out += 1;
		}
		self.rows.push(row);
	}

	/// `plural` says what a row is.
	pub fn text(&self, plural: &str) -> String {
		let text = table(&self.rows);
		match text.trim_end().rsplit_once('\n') {
			Some((first, last)) if self.left_out > 0 => {
				format!("{first}\n... {} more {plural}; --rows shows them\n{last}\n", self.left_out)
			}
			_ => text,
		}
	}
}

/// How many items one cell of a table shows.
pub fn most_items(most_rows: usize) -> usize {
	most_rows / 10 + 2
}

/// `items` are the first of `count`.
pub fn list(items: &[String], count: usize, most_rows: usize) -> String {
	let shown = &items[..items.len().min(most_items(most_rows))];
	match count - shown.len() {
		0 => shown.join(", "),
		more => format!("{}, and {more} more", shown.join(", ")),
	}
}
