//! What the checkers share.
use crate::display::clip;

/// What is wrong with an answer; or, if it is right, any remark on it.
pub type Checked = Result<Option<String>, String>;
/// Takes (input, expected output, actual output).
pub type Checker = fn(&str, &str, &str) -> Checked;

pub const BAD_CASE: &str = "the case's own .in or .out file is not valid";

pub fn same_tokens(expected: &str, actual: &str) -> Checked {
	tokens_agree(expected, actual, |wanted, found| wanted == found)
}

/// Names the first pair of tokens that `agree` refuses.
pub fn tokens_agree(expected: &str, actual: &str, agree: impl Fn(&str, &str) -> bool) -> Checked {
	let mut wanted = expected.split_ascii_whitespace();
	for (line, text) in (1..).zip(actual.lines()) {
		for found in text.split_ascii_whitespace() {
			match wanted.next() {
				Some(token) if agree(token, found) => {}
				token => return Err(format!("line {line}: {}", mismatch(token, Some(found)))),
			}
		}
	}
	wanted.next().map_or(Ok(None), |token| Err(mismatch(Some(token), None)))
}

pub fn mismatch(wanted: Option<&str>, found: Option<&str>) -> String {
	let show = |token: Option<&str>| match token {
		Some(token) => format!("\"{}\"", clip(token)),
		None => "the end of output".to_string(),
	};
	format!("expected {}, found {}", show(wanted), show(found))
}

/// The cell that the move `letter` leads to in a grid of `size`. `letters` name up, down, left
/// and right.
pub fn step(
	(r, c): (usize, usize),
	letter: char,
	letters: &str,
	size: (usize, usize),
) -> Result<(usize, usize), String> {
	let around = [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)];
	let (r, c) = around[letters.find(letter).ok_or(format!("{letter:?} is not a move"))?];
	if r >= size.0 || c >= size.1 {
		return Err(format!("the move {letter:?} leaves the board"));
	}
	Ok((r, c))
}

/// Follows `UDLR` moves from the `A` of a map in `.` and `#`. Gives each cell, from the first.
pub fn walk(map: &[&[u8]], route: &str) -> Result<Vec<(usize, usize)>, String> {
	let find_start = |(r, row): (usize, &&[u8])| Some((r, row.iter().position(|&b| b == b'A')?));
	let mut cells = vec![map.iter().enumerate().find_map(find_start).ok_or(BAD_CASE)?];
	for letter in route.chars() {
		let at = step(cells[cells.len() - 1], letter, "UDLR", (map.len(), map[0].len()))?;
		if *map[at.0].get(at.1).ok_or(BAD_CASE)? == b'#' {
			return Err(format!("the route enters the wall at {at:?}"));
		}
		cells.push(at);
	}
	Ok(cells)
}

/// Replays a line of moves for each sliding puzzle in `tiles`. The goal is 1, 2, ... and then 0.
/// A solution need not be shortest, if it has at most `most_moves`.
pub fn replay_slides(
	tiles: &[usize],
	side: usize,
	letters: &str,
	(unsolvable, most_moves): (&str, usize),
	(expected, actual): (&str, &str),
) -> Checked {
	let mut remark = None;
	let goal: Vec<usize> = (1..side * side).chain([0]).collect();
	let mut answers = expected.lines().map(str::trim).filter(|line| !line.is_empty());
	let mut lines = actual.lines().map(str::trim);
	for (number, board) in (1..).zip(tiles.chunks(side * side)) {
		let wanted = if board == goal { "" } else { answers.next().ok_or(BAD_CASE)? };
		let mut replay = |found: Option<&str>| {
			let found = found.ok_or("its line is missing")?;
			if (wanted == unsolvable) != (found == unsolvable) {
				return Err(mismatch(Some(wanted), Some(found)));
			} else if found == unsolvable {
				return Ok(());
			}
			if board.len() != goal.len() {
				return Err(BAD_CASE.to_string());
			}
			let mut board = board.to_vec();
			let mut blank = board.iter().position(|&tile| tile == 0).ok_or(BAD_CASE)?;
			for letter in found.chars() {
				let (r, c) = step((blank / side, blank % side), letter, letters, (side, side))?;
				board.swap(blank, r * side + c);
				blank = r * side + c;
			}
			if board != goal {
				return Err("the moves do not solve it".to_string());
			}
			let (length, least) = (found.len(), wanted.len());
			if length > most_moves.max(least) {
				return Err(format!(
					"expected at most {} moves, found {length}",
					most_moves.max(least)
				));
			} else if length > least && remark.is_none() {
				remark =
					Some(format!("board {number} is not shortest: {length} moves, not {least}"));
			}
			Ok(())
		};
		replay(lines.next()).map_err(|fault| format!("board {number}: {fault}"))?;
	}
	lines.find(|line| !line.is_empty()).map_or(Ok(remark), |line| Err(mismatch(None, Some(line))))
}
