//! Reads the three kinds of map that `explain grid` takes.
use super::next_line;
use astar_kit::scanner::Scanner;

const MAX_CELLS: usize = 1 << 24;

/// Cells are numbered row by row.
#[derive(Default)]
pub struct GridFile {
	pub cols: usize,
	pub free: Vec<bool>,
	/// The start and the goal, where the file gives them.
	pub ends: [Option<usize>; 2],
	pub is_moving_ai: bool,
}

impl GridFile {
	/// `needed` says which ends the file must give, because no option does.
	pub fn read(mut input: Scanner, needed: [bool; 2]) -> GridFile {
		let first = next_line(&mut input, MAX_CELLS);
		let first = first.unwrap_or_else(|| input.fail("expected a map, found the end of input"));
		let grid = match first[0] == "type" {
			true => read_moving_ai(&mut input),
			false => read_rows(&mut input, first),
		};
		for (end, (mark, option)) in [("start S", "--from"), ("goal G", "--to")].iter().enumerate()
		{
			if needed[end] && grid.ends[end].is_none() {
				input.fail(format!("expected a {mark} in the map, or {option} r,c; found neither"));
			}
		}
		input.finish();
		grid
	}

	pub fn rows(&self) -> usize {
		self.free.len() / self.cols
	}

	/// (row, column).
	pub fn place(&self, cell: usize) -> (usize, usize) {
		(cell / self.cols, cell % self.cols)
	}
}

fn read_moving_ai(input: &mut Scanner) -> GridFile {
	let keyword = |input: &mut Scanner, keyword: &str| {
		input.parse(format!("the word {keyword:?}"), |word| (word == keyword).then_some(()))
	};
	keyword(input, "height");
	let rows = input.int("the height", 1..=MAX_CELLS);
	keyword(input, "width");
	let cols = input.int("the width", 1..=MAX_CELLS / rows);
	keyword(input, "map");
	let mut free = Vec::new();
	for _ in 0..rows {
		free.extend(input.row("a map row", cols, ".GS@OTW").iter().map(|b| b".GS".contains(b)));
	}
	GridFile { cols, free, ends: [None; 2], is_moving_ai: true }
}

/// A text map or a matrix, with or without spaces, perhaps under a line `rows cols`.
fn read_rows(input: &mut Scanner, first: Vec<String>) -> GridFile {
	let is_cell = |word: &String| word == "0" || word == "1";
	let size = match &first[..] {
		[rows, cols] if !first.iter().all(is_cell) => rows.parse().ok().zip(cols.parse().ok()),
		_ => None,
	};
	if size.is_some_and(|(rows, cols): (usize, usize)| rows.saturating_mul(cols) > MAX_CELLS) {
		input.fail(format!("expected at most {MAX_CELLS} cells"));
	}
	let mut line = if size.is_some() { next_line(input, MAX_CELLS) } else { Some(first) };
	let is_matrix = line.as_ref().is_some_and(|words| words[0].starts_with(['0', '1']));
	let alphabet = if is_matrix { "01" } else { ".#SG" };
	let mut grid = GridFile::default();
	while let Some(row) = line.map(|words| words.concat()) {
		if let Some(wrong) = row.chars().find(|&c| !alphabet.contains(c)) {
			input.fail(format!("expected a cell out of {alphabet:?}, found {wrong:?}"));
		} else if grid.cols > 0 && row.len() != grid.cols {
			input.fail(format!("expected a row of {} cells, found {}", grid.cols, row.len()));
		} else if grid.free.len() + row.len() > MAX_CELLS {
			input.fail(format!("expected at most {MAX_CELLS} cells"));
		}
		grid.cols = row.len();
		for mark in row.chars() {
			if "SG".find(mark).and_then(|end| grid.ends[end].replace(grid.free.len())).is_some() {
				input.fail(format!("expected one {mark} in the map, found two"));
			}
			grid.free.push(mark != '#' && mark != '1');
		}
		line = next_line(input, MAX_CELLS);
	}
	if grid.free.is_empty() {
		input.fail("expected a map row, found the end of input");
	} else if let Some((rows, cols)) = size.filter(|&size| size != (grid.rows(), grid.cols)) {
		input.fail(format!("expected a {rows}x{cols} map, found {}x{}", grid.rows(), grid.cols));
	} else if is_matrix {
		grid.ends = [Some(0), Some(grid.free.len() - 1)];
	}
	grid
}
