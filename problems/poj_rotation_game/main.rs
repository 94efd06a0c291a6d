//! POJ 2286 The Rotation Game: shift the lines of a # until its centre holds only one value.
//!
//! Task: 24 cells form four crossing lines. They are numbered from 0 to 23 in the order of the
//! input. A move shifts a line one place toward its first cell, whose value goes to the last cell.
//! Move A shifts the cells 0 2 6 11 15 20 22, and B shifts 1 3 8 12 17 21 23. Move C shifts
//! 10 9 8 7 6 5 4, and D shifts 19 18 17 16 15 14 13. The moves E, F, G and H undo B, A, D and C.
//! Make the cells 6 7 8 11 12 15 16 17 equal.
//! Input: there are up to 30 boards of 24 numbers. Each board has eight each of 1, 2 and 3. A line
//! with `0` ends the input.
//! Output: print two lines for each board. The first has the alphabetically first shortest
//! sequence, or `No moves needed`. The second has the value in the centre.
//! Time limit: 15 s.
//! Memory limit: 146 MB.
//!
//! State: the 24 cells.
//! Heuristic: all eight copies of one value must reach the centre. A copy in an outer cell gets
//! there only by moves of its own line. So add up the moves that the four lines need, and take the
//! best value. This is never below the usual h, which is 8 minus the largest count in the centre.
use astar_kit::idastar::{idastar, Children};
use astar_kit::scanner::{refuse, Scanner};
use std::cell::Cell;
use std::fmt::Write;

const LINES: [[usize; 7]; 8] = [
	[0, 2, 6, 11, 15, 20, 22],
	[1, 3, 8, 12, 17, 21, 23],
	[10, 9, 8, 7, 6, 5, 4],
	[19, 18, 17, 16, 15, 14, 13],
	[23, 21, 17, 12, 8, 3, 1],
	[22, 20, 15, 11, 6, 2, 0],
	[13, 14, 15, 16, 17, 18, 19],
	[4, 5, 6, 7, 8, 9, 10],
];
const CENTRE: [usize; 8] = [6, 7, 8, 11, 12, 15, 16, 17];
/// A line is a cycle, so its outer cells follow each other in this order.
const OUTER_PLACES: [usize; 4] = [5, 6, 0, 1];
/// An index is a set of outer cells, with one bit for each. The entry is the fewest shifts that take
/// each of them into the centre.
const SHIFTS_NEEDED: [u64; 16] = [0, 1, 2, 2, 2, 3, 3, 3, 1, 3, 3, 4, 2, 4, 3, 4];
/// No board needs more moves. The tests check this with a breadth-first search.
const MAX_MOVES: u64 = 14;
const MAX_BOARDS: usize = 1000;
/// A thousand of the hardest boards would take half a minute. This limit is reached within seconds.
const MAX_EXPANDED: usize = 30_000_000;

type Board = [u8; 24];

/// Returns a lower bound on the moves that bring every copy of `value` into the centre.
fn moves_needed(board: &Board, value: u8) -> u64 {
	let mut moves = 0;
	for line in &LINES[..4] {
		let mut set = 0;
		for (bit, &place) in OUTER_PLACES.iter().enumerate() {
			set |= usize::from(board[line[place]] == value) << bit;
		}
		moves += SHIFTS_NEEDED[set];
	}
	moves
}

fn h(board: &Board) -> u64 {
	moves_needed(board, 1).min(moves_needed(board, 2)).min(moves_needed(board, 3))
}

fn shifted(board: &Board, line: &[usize; 7]) -> Board {
	let mut next = *board;
	for place in 0..7 {
		next[line[place]] = board[line[(place + 1) % 7]];
	}
	next
}

fn read_board(input: &mut Scanner) -> Option<Board> {
	let mut values = [0; 24];
	values[0] = input.int("a cell, or 0 to end", 0..=3);
	if values[0] == 0 {
		return None;
	}
	values[1..].fill_with(|| input.int("a cell", 1..=3));
	for value in 1..=3 {
		if values.iter().filter(|&&other| other == value).count() != 8 {
			input.fail("expected eight each of 1, 2 and 3 in a board");
		}
	}
	Some(values)
}

fn main() {
	let mut input = Scanner::stdin();
	let mut boards = Vec::new();
	while let Some(board) = read_board(&mut input) {
		if boards.len() == MAX_BOARDS {
			input.fail(format!("expected at most {} boards", MAX_BOARDS));
		}
		boards.push(board);
	}
	input.finish();

	let expanded = Cell::new(0);
	let moves = |board: &Board, out: &mut Children<Board, char>| {
		expanded.set(expanded.get() + 1);
		for (line, letter) in LINES.iter().zip('A'..) {
			out.push_labelled((shifted(board, line), 1), letter);
		}
	};
	let is_goal = |board: &Board| CENTRE.iter().all(|&cell| board[cell] == board[CENTRE[0]]);
	let mut out = String::new();
	for board in boards {
		if expanded.get() > MAX_EXPANDED {
			refuse("the search gave up, because these boards need too much work");
		}
		let plan = idastar(board, moves, h, is_goal, MAX_MOVES).expect("every board can be solved");
		let letters: String = plan.moves.iter().collect();
		let solved = plan.states[letters.len()];
		let answer = if letters.is_empty() { "No moves needed" } else { &letters };
		writeln!(out, "{}\n{}", answer, solved[CENTRE[0]]).unwrap();
	}
	print!("{}", out);
}
