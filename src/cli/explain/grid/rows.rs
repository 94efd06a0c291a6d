//! Splits a map into rows, also where it is written with commas or brackets as in a program.
use super::map::MAX_CELLS;
use std::borrow::Cow;

const OPENING: [char; 2] = ['[', '{'];
const CLOSING: [char; 2] = [']', '}'];

pub struct Row<'a> {
	/// The number of the line where it starts, from 1.
	pub line: usize,
	/// It has no brackets, but it may have commas.
	pub text: Cow<'a, str>,
}

impl Row<'_> {
	pub fn fault(&self, sentences: &str) -> String {
		format!("line {}: {sentences}", self.line)
	}

	pub fn words(&self) -> impl Iterator<Item = &str> {
		self.text.split(is_gap).filter(|word| !word.is_empty())
	}

	/// One for each cell.
	pub fn marks(&self) -> impl Iterator<Item = char> + '_ {
		self.text.chars().filter(|&mark| !is_gap(mark))
	}

	pub fn length(&self) -> usize {
		self.marks().count()
	}

	pub fn has_any(&self, marks: &str) -> bool {
		self.text.contains(|mark| marks.contains(mark))
	}

	/// Whether some cells have no gap between them.
	pub fn has_runs(&self) -> bool {
		self.words().any(|word| word.len() > 1)
	}

	/// Without this check, `10,1` would be three cells and `0,,1` would be two.
	pub fn check_commas(&self) -> Result<(), String> {
		let text = self.text.trim();
		let mut fields = text.strip_suffix(',').unwrap_or(text).split(',');
		if text.contains(',') && fields.any(|field| field.trim().chars().count() != 1) {
			return Err(self.fault("In a row with commas, each cell must be one character."));
		}
		Ok(())
	}
}

fn is_gap(mark: char) -> bool {
	mark == ',' || mark.is_ascii_whitespace()
}

/// The rows that are not blank.
pub fn split(text: &str) -> Result<Vec<Row<'_>>, String> {
	let mut rows = Vec::new();
	if text.contains(OPENING) {
		split_at_brackets(text, &mut rows)?;
	} else {
		for (line, text) in (1..).zip(text.lines()) {
			add(&mut rows, Row { line, text: text.into() })?;
		}
	}
	Ok(rows)
}

fn add<'a>(rows: &mut Vec<Row<'a>>, row: Row<'a>) -> Result<(), String> {
	// One row more is allowed, because the first may be the size line.
	if rows.len() > MAX_CELLS {
		return Err(row.fault(&too_many_cells()));
	}
	if row.marks().next().is_some() {
		rows.push(row);
	}
	Ok(())
}

pub fn too_many_cells() -> String {
	format!("A map can have at most {MAX_CELLS} cells.")
}

/// A bracket ends a row. So does a line break, unless it is inside the inner brackets of `[[..]]`.
fn split_at_brackets(text: &str, rows: &mut Vec<Row>) -> Result<(), String> {
	let mut line = 1;
	let mut depth = 0;
	let mut row = Row { line, text: String::new().into() };
	for mark in text.chars() {
		if OPENING.contains(&mark) {
			depth += 1;
		} else if CLOSING.contains(&mark) {
			depth -= 1;
		} else if mark == '\n' {
			line += 1;
		}
		if !(0..=2).contains(&depth) {
			return Err(format!("line {line}: The brackets must be as in [[0,0],[1,0]]."));
		}
		if OPENING.contains(&mark) || CLOSING.contains(&mark) || (mark == '\n' && depth < 2) {
			add(rows, std::mem::replace(&mut row, Row { line, text: String::new().into() }))?;
		} else {
			// A tab is a gap for certain, while a space might be meant as floor.
			row.text.to_mut().push(if mark.is_ascii_whitespace() { '\t' } else { mark });
		}
	}
	if depth > 0 {
		return Err("The input ends before its last bracket is closed.".to_string());
	}
	add(rows, row)
}
