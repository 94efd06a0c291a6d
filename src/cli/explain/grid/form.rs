//! Decides what the digits in a map file mean: a size, the floor and walls of a maze, or costs.
use super::map::MAX_CELLS;
use super::rows::{too_many_cells, Row};
use crate::console::warn;

const TEXT_MARKS: &str = ".#~SAGEB";
const SWAMPS: &str = "23456789";

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
	/// It has marks such as `.`, `#` and `S`, and perhaps swamps.
	Text,
	/// A matrix of 0 for floor and 1 for a wall.
	Maze,
	/// A matrix of costs from 1 to 9.
	Costs,
}

pub fn form_of(rows: &[Row]) -> Result<Form, String> {
	let is_known = |mark: char| mark.is_ascii_digit() || TEXT_MARKS.contains(mark);
	for row in rows {
		if let Some(mark) = row.marks().find(|&mark| !is_known(mark)) {
			return Err(row.fault(&format!(
				"A cell must be a digit or one of \"{TEXT_MARKS}\", but this is {mark:?}."
			)));
		}
	}
	check_costs(rows)?;
	let first_with = |marks: &str| rows.iter().find(|row| row.has_any(marks));
	if first_with(TEXT_MARKS).is_some() {
		return Ok(Form::Text);
	}
	match (first_with("0"), first_with(SWAMPS)) {
		(Some(floor), Some(swamp)) => Err(format!(
			"Line {} has a 0, as in a maze of 0 and 1. Line {} has a digit above 1, as in a \
			 matrix of costs from 1 to 9. A matrix cannot be both.",
			floor.line, swamp.line
		)),
		(None, Some(_)) => Ok(Form::Costs),
		_ => Ok(Form::Maze),
	}
}

/// Without this check, `S 23 G` would be four cells, and a heading such as `3 3 2` could be a row.
fn check_costs(rows: &[Row]) -> Result<(), String> {
	let Some(row) = rows.iter().find(|row| row.has_any(SWAMPS) && row.words().count() > 1) else {
		return Ok(());
	};
	if rows.iter().any(Row::has_runs) {
		return Err(row.fault(
			"A cost is one digit. In a map with costs, put gaps between all cells or none.",
		));
	}
	Ok(())
}

/// The size that the first row gives, unless that row belongs to the map.
pub fn size_line(rows: &[Row]) -> Result<Option<(usize, usize)>, String> {
	let [first, below @ ..] = rows else { return Ok(None) };
	let found = (below.len(), below.first().map_or(0, Row::length));
	let numbers: Result<Vec<usize>, _> = first.words().take(3).map(str::parse).collect();
	match numbers.as_deref() {
		Ok(&[side]) => square_size(first, side, found),
		Ok(&[height, width]) if is_pair_a_size(rows, (height, width), found) => {
			if height.saturating_mul(width) > MAX_CELLS {
				return Err(first.fault(&too_many_cells()));
			}
			Ok(Some((height, width)))
		}
		_ => Ok(None),
	}
}

/// One number is a row if it is as long as the next row. `found` is the size of what follows it.
fn square_size(
	first: &Row,
	side: usize,
	found: (usize, usize),
) -> Result<Option<(usize, usize)>, String> {
	let (height, width) = found;
	if height == 0 || width == first.length() {
		if side == 1 && found == (1, 1) {
			warn(&first.fault("This 1 is read as a row. If it is the size, write \"1 1\"."));
		}
		return Ok(None);
	}
	if found != (side, side) {
		return Err(first.fault(&format!(
			"If this is a size, the map below must be {side}x{side}, but it is {height}x{width}. \
			 If it is a row, it must have length {width}, like the next row."
		)));
	}
	Ok(Some(found))
}

/// Two numbers may also be the first row of a matrix with two columns.
fn is_pair_a_size(rows: &[Row], stated: (usize, usize), found: (usize, usize)) -> bool {
	if rows[0].length() == 2 && !rows[0].has_any(SWAMPS) {
		return stated == (1, 1) && found.1 == 1;
	}
	let is_cost = |word: &str| matches!(word.as_bytes(), [b'1'..=b'9']);
	if !rows.iter().all(|row| row.length() == 2 && row.words().all(is_cost)) {
		return true;
	}
	if stated == found {
		warn(&rows[0].fault(
			"These numbers are read as the size. If they are costs, write every row without gaps.",
		));
	}
	stated == found
}
