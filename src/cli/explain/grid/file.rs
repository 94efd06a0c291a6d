//! Reads the maps that `explain grid` takes.
use super::form::{form_of, size_line, Form};
use super::map::{Map, Terrain, MAX_CELLS};
use super::rows::{self, too_many_cells, Row};
use super::settings::Settings;
use crate::console::warn;
use crate::display::clip;
use astar_kit::scanner::Scanner;
use std::io::Cursor;

const SPACES: &str = "Spaces are not cells, so write floor as \".\".";

pub struct GridFile {
	pub map: Map,
	/// The start and the goal, where the file gives them.
	pub ends: [Option<usize>; 2],
	pub is_moving_ai: bool,
}

impl GridFile {
	pub fn read(mut text: String) -> Result<(GridFile, Settings), String> {
		let settings = Settings::take_from(&mut text)?;
		let file = match text.split_ascii_whitespace().next() {
			Some("type") => read_moving_ai(Scanner::new(Cursor::new(text))),
			_ => read_rows(&text)?,
		};
		Ok((file, settings))
	}

	fn add_cell(&mut self, mark: char, form: Form) -> Result<(), String> {
		let (terrain, end) = match (mark, form) {
			('.', _) | ('0', Form::Maze) | ('1', Form::Costs) => (Terrain::Floor, None),
			('#', _) | ('1', Form::Maze) => (Terrain::Wall, None),
			('2'..='9', _) => (Terrain::Swamp(mark as u8 - b'0'), None),
			('~', _) => (Terrain::Water, None),
			('S' | 'A', _) => (Terrain::Floor, Some(0)),
			('G' | 'E' | 'B', _) => (Terrain::Floor, Some(1)),
			_ => {
				return Err(format!(
					"This {mark} may be a cell of a maze or a cost. In a map that is not all \
					 digits, write floor as \".\" and a wall as \"#\"."
				))
			}
		};
		if let Some(end) = end {
			if self.ends[end].is_some() {
				let name = ["start (S or A)", "goal (G, E or B)"][end];
				return Err(format!("This is the second {name} in the map."));
			}
			self.ends[end] = Some(self.map.cells.len());
		}
		if self.map.cells.len() == MAX_CELLS {
			return Err(too_many_cells());
		}
		self.map.cells.push(terrain);
		Ok(())
	}
}

fn read_moving_ai(mut input: Scanner) -> GridFile {
	let keyword = |input: &mut Scanner, keyword: &str| {
		input.parse(format!("the word {keyword:?}"), |word| (word == keyword).then_some(()))
	};
	keyword(&mut input, "type");
	while !input.at_line_end() {
		input.word("the map's type");
	}
	keyword(&mut input, "height");
	let rows = input.int("the height", 1..=MAX_CELLS);
	keyword(&mut input, "width");
	let cols = input.int("the width", 1..=MAX_CELLS / rows);
	keyword(&mut input, "map");
	let mut cells = Vec::new();
	for _ in 0..rows {
		cells.extend(input.row("a map row", cols, ".GS@OTW").iter().map(|mark| match mark {
			b'.' | b'G' | b'S' => Terrain::Floor,
			b'W' => Terrain::Water,
			_ => Terrain::Wall,
		}));
	}
	input.finish();
	GridFile { map: Map { cols, cells }, ends: [None; 2], is_moving_ai: true }
}

/// A text map or a matrix, with or without gaps between cells, perhaps under its size.
fn read_rows(text: &str) -> Result<GridFile, String> {
	let all_rows = rows::split(text)?;
	let size = size_line(&all_rows)?;
	let rows = if size.is_some() { &all_rows[1..] } else { &all_rows[..] };
	let first = rows.first().ok_or("The input has no map rows.")?;
	let form = form_of(rows)?;
	let lines_to_skip = if size.is_some() { all_rows[0].line } else { 0 };
	// Where commas or brackets set the cells apart, a space cannot be meant as floor.
	let has_spaces = form == Form::Text
		&& !text.contains([',', '[', '{'])
		&& text.lines().skip(lines_to_skip).any(|line| line.contains(' '));
	let hint = if has_spaces { format!(" {SPACES}") } else { String::new() };

	let map = Map { cols: first.length(), cells: Vec::new() };
	let mut file = GridFile { map, ends: [None; 2], is_moving_ai: false };
	for row in rows {
		row.check_commas()?;
		for mark in row.marks() {
			file.add_cell(mark, form).map_err(|cause| row.fault(&cause))?;
		}
		let (length, cols) = (row.length(), file.map.cols);
		if length != cols {
			let cause = format!("This row has length {length}, but the first has length {cols}.");
			return Err(row.fault(&(cause + &hint)));
		}
	}
	match size {
		Some((rows, cols)) if (rows, cols) != (file.map.rows(), file.map.cols) => {
			let found = format!("{}x{}", file.map.rows(), file.map.cols);
			return Err(format!("The size line says {rows}x{cols}, but the map is {found}.{hint}"));
		}
		None if has_spaces => check_spaces(rows)?,
		_ => {}
	}
	if form == Form::Maze && !file.map.cells.contains(&Terrain::Floor) {
		warn("Each 1 is read as a wall, and not as a cost. For floor that costs 1, write 0.");
	}
	if form != Form::Text {
		file.ends = [Some(0), Some(file.map.cells.len() - 1)];
	}
	Ok(file)
}

/// Spaces were skipped, but may have been meant as floor. Dots show that they were not, as long as
/// each row has them between all of its cells or none.
fn check_spaces(rows: &[Row]) -> Result<(), String> {
	let is_split = |row: &Row| row.text.trim().contains(' ');
	if rows.iter().any(|row| row.text.contains('.')) {
		if let Some(row) = rows.iter().find(|row| is_split(row) && row.has_runs()) {
			warn(&row.fault(SPACES));
		}
		return Ok(());
	}
	let indent = |row: &Row| row.text.len() - row.text.trim_start().len();
	let margin = rows.iter().map(indent).min();
	if let Some(row) = rows.iter().find(|row| is_split(row) || Some(indent(row)) != margin) {
		return Err(row.fault(&format!(
			"The spaces in \"{}\" may be floor, or gaps between cells. \
			 Write floor as \".\", or remove the gaps.",
			clip(&row.text)
		)));
	}
	warn(&format!("The map has spaces around it, and no floor. {SPACES}"));
	Ok(())
}
