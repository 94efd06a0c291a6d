//! Reads the three kinds of map that `explain grid` takes.
use super::map::{Map, Terrain};
use super::settings::Settings;
use crate::text::clip;
use astar_kit::scanner::Scanner;
use std::io::{Cursor, Read};

const MAX_CELLS: usize = 1 << 24;
const MAX_BYTES: usize = 256 << 20;
const SPACES: &str = "spaces are not cells, so write floor as \".\"";

pub struct GridFile {
	pub map: Map,
	/// The start and the goal, where the file gives them.
	pub ends: [Option<usize>; 2],
	pub is_moving_ai: bool,
}

/// A line's number, from 1, and its text.
type Line<'a> = (usize, &'a str);

impl GridFile {
	pub fn read(input: impl Read) -> Result<(GridFile, Settings), String> {
		let mut bytes = Vec::new();
		let size = input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
		if size.map_err(|error| format!("cannot read the input: {error}"))? > MAX_BYTES {
			return Err(format!("expected a map of at most {MAX_CELLS} cells, found over 256 MiB"));
		}
		let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
		let mut text = text.trim_start_matches('\u{feff}').replace('\r', "\n");
		let settings = Settings::take_from(&mut text)?;
		let file = match text.split_ascii_whitespace().next() {
			Some("type") => read_moving_ai(Scanner::new(Cursor::new(text))),
			_ => read_rows((1..).zip(text.lines()))?,
		};
		Ok((file, settings))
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

/// A text map or a matrix, with or without spaces between cells, perhaps under `rows cols`.
fn read_rows<'a>(lines: impl Iterator<Item = Line<'a>> + Clone) -> Result<GridFile, String> {
	let filled = lines.clone().filter(|line| marks(line.1).next().is_some());
	let size = size_line(filled.clone())?;
	let header = size.and(filled.clone().next()).map_or(0, |line| line.0);
	let rows = filled.skip(size.is_some().into());
	let (_, first) = rows.clone().next().ok_or("expected a map row, found the end of input")?;
	let is_matrix = matches!(marks(first).next(), Some('0' | '1'));
	let alphabet = if is_matrix { "01" } else { ".#~SGAB" };
	let has_spaces = !is_matrix && lines.skip(header).any(|line| line.1.contains(' '));
	let hint = if has_spaces { format!("; {SPACES}") } else { String::new() };

	let (mut map, mut ends) = (Map { cols: marks(first).count(), cells: Vec::new() }, [None; 2]);
	for (number, row) in rows.clone() {
		let expected = |what: String| Err(format!("line {number}: expected {what}"));
		let before = map.cells.len();
		for mark in marks(row) {
			let (terrain, end) = match (mark, is_matrix) {
				('0', true) | ('.', false) => (Terrain::Floor, None),
				('1', true) | ('#', false) => (Terrain::Wall, None),
				('~', false) => (Terrain::Water, None),
				('S' | 'A', false) => (Terrain::Floor, Some(0)),
				('G' | 'B', false) => (Terrain::Floor, Some(1)),
				_ if row.contains(['\0', '\u{fffd}']) => {
					return expected("UTF-8 text (if this is UTF-16, save it as UTF-8)".into())
				}
				_ => return expected(format!("a cell out of {alphabet:?}, found {mark:?}")),
			};
			if let Some(end) = end.filter(|&end| ends[end].replace(map.cells.len()).is_some()) {
				let name = ["start, S or A,", "goal, G or B,"][end];
				return expected(format!("one {name} in the map, found two"));
			} else if map.cells.len() == MAX_CELLS {
				return expected(format!("at most {MAX_CELLS} cells"));
			}
			map.cells.push(terrain);
		}
		let found = map.cells.len() - before;
		if found != map.cols {
			return expected(format!("a row of {} cells, found {found}{hint}", map.cols));
		}
	}
	match size {
		Some((rows, cols)) if (rows, cols) != (map.rows(), map.cols) => {
			let found = format!("{}x{}", map.rows(), map.cols);
			return Err(format!("expected a {rows}x{cols} map, found {found}{hint}"));
		}
		None if has_spaces => check_spaces(rows)?,
		_ => {}
	}
	if is_matrix {
		ends = [Some(0), Some(map.cells.len() - 1)];
	}
	Ok(GridFile { map, ends, is_moving_ai: false })
}

fn marks(row: &str) -> impl Iterator<Item = char> + '_ {
	row.chars().filter(|mark| !mark.is_ascii_whitespace())
}

/// The first line as `rows cols`, unless it is a matrix's row of two cells.
fn size_line<'a>(
	mut lines: impl Iterator<Item = Line<'a>>,
) -> Result<Option<(usize, usize)>, String> {
	let Some((number, first)) = lines.next() else { return Ok(None) };
	let words: Vec<&str> = first.split_ascii_whitespace().take(3).collect();
	let over_one_cell = lines.next().is_some_and(|line| marks(line.1).count() == 1);
	let size: Option<(usize, usize)> = match words[..] {
		["1", "1"] if over_one_cell => Some((1, 1)),
		["0" | "1", "0" | "1"] => None,
		[rows, cols] => rows.parse().ok().zip(cols.parse().ok()),
		_ => None,
	};
	match size {
		Some((rows, cols)) if rows.saturating_mul(cols) > MAX_CELLS => {
			Err(format!("line {number}: expected at most {MAX_CELLS} cells"))
		}
		_ => Ok(size),
	}
}

/// Spaces were skipped, but may have been meant as floor. Dots show that they were not, as long as
/// each row has them between all of its cells or none.
fn check_spaces<'a>(mut rows: impl Iterator<Item = Line<'a>> + Clone) -> Result<(), String> {
	let is_split = |row: &str| row.trim().contains(' ');
	if rows.clone().any(|row| row.1.contains('.')) {
		let has_runs = |row: &str| row.split_ascii_whitespace().any(|word| word.len() > 1);
		if let Some((number, _)) = rows.find(|row| is_split(row.1) && has_runs(row.1)) {
			eprintln!("warning: line {number}: {SPACES}");
		}
		return Ok(());
	}
	let indent = |row: &str| row.len() - row.trim_start().len();
	let margin = rows.clone().map(|row| indent(row.1)).min();
	match rows.find(|row| is_split(row.1) || Some(indent(row.1)) != margin) {
		Some((number, row)) => Err(format!(
			"line {number}: the spaces in \"{}\" may be floor or gaps between cells; \
			 write floor as \".\", or take the gaps out",
			clip(row)
		)),
		None => {
			eprintln!("warning: the map has spaces around it and no floor; {SPACES}");
			Ok(())
		}
	}
}
