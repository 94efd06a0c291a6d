//! POJ 2286 The Rotation Game: shift the lines of a # until its centre is uniform.
//!
//! Task: 24 cells, numbered 0 to 23 in input order, form four crossing lines. A move shifts a
//! line one place toward its first cell, whose value goes to the last. A is 0 2 6 11 15 20 22;
//! B is 1 3 8 12 17 21 23; C is 10 9 8 7 6 5 4; D is 19 18 17 16 15 14 13; E, F, G and H are
//! B, A, D and C reversed. Make cells 6 7 8 11 12 15 16 17 equal.
//! Input: up to 30 boards of 24 numbers, eight each of 1, 2 and 3; a lone `0` ends the input.
//! Output: two lines a board: the alphabetically first shortest sequence, or `No moves needed`;
//! then the value in the centre.
//! Time limit: 15 s.
//! Memory limit: 146 MB.
//!
//! State: the 24 cells, changed in place.
//! Heuristic: all eight copies of one value must reach the centre, and a copy in an outer cell
//! gets there only by moves of its own line. Add up the moves that each of the four lines needs,
//! and take the best value. This is never below the usual "8 less the commonest value's count".
use astar_kit::idastar::{idastar, Puzzle};
use astar_kit::scanner::{Printer, Scanner};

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
const UNDO: [usize; 8] = [5, 4, 7, 6, 1, 0, 3, 2];
const CENTRE_CELL: usize = 6;
/// A line is a cycle, so its outer cells lie in a row: places 5, 6, 0 and 1. For each set of them,
/// a bit each: the fewest shifts that take every one into the centre, at either end.
const SHIFTS: [u64; 16] = [0, 1, 2, 2, 2, 3, 3, 3, 1, 3, 3, 4, 2, 4, 3, 4];
/// No board needs more: the tests find every distance by breadth-first search.
const DEEPEST: u64 = 14;
const MAX_BOARDS: usize = 1000;

/// Value v is stored as 1 << 8v, so that one word holds a set of cells for each value.
struct Board([u32; 24]);

impl Puzzle for Board {
	type Move = usize;

	fn h(&self) -> u64 {
		let outer = [0, 1, 2, 3].map(|line| {
			let at = |place: usize| self.0[LINES[line][place]];
			at(5) | at(6) << 1 | at(0) << 2 | at(1) << 3
		});
		let needed = |value: u32| -> u64 {
			outer.iter().map(|sets| SHIFTS[(sets >> (8 * value) & 15) as usize]).sum()
		};
		needed(1).min(needed(2)).min(needed(3))
	}

	fn is_goal(&self) -> bool {
		self.h() == 0
	}

	fn moves(&self, last: Option<usize>, out: &mut Vec<usize>) {
		// Moves along one axis (m & 2) commute, so the first plan has them in alphabetical order.
		let wasted = |m: usize, last: usize| m == UNDO[last] || (m & 2 == last & 2 && m < last);
		out.extend((0..8).filter(|&m| !last.map_or(false, |last| wasted(m, last))));
	}

	fn make(&mut self, m: usize) -> u64 {
		let (line, first) = (&LINES[m], self.0[LINES[m][0]]);
		for pair in line.windows(2) {
			self.0[pair[0]] = self.0[pair[1]];
		}
		self.0[line[6]] = first;
		1
	}

	fn unmake(&mut self, m: usize) {
		self.make(UNDO[m]);
	}
}

fn read_board(input: &mut Scanner) -> Option<Board> {
	let mut cells = [1 << (8 * input.int::<u32>("a cell, or 0 to end", 0..=3)); 24];
	if cells[0] == 1 {
		return None;
	}
	cells[1..].fill_with(|| 1 << (8 * input.int::<u32>("a cell", 1..=3)));
	if cells.iter().sum::<u32>().to_le_bytes() != [0, 8, 8, 8] {
		input.fail("expected eight each of 1, 2 and 3 in a board");
	}
	Some(Board(cells))
}

fn main() {
	let (mut input, mut boards) = (Scanner::stdin(), Vec::new());
	while let Some(board) = read_board(&mut input) {
		if boards.len() == MAX_BOARDS {
			input.fail(format!("expected at most {} boards", MAX_BOARDS));
		}
		boards.push(board);
	}
	input.finish();

	let mut out = Printer::stdout();
	for mut board in boards {
		let plan = idastar(&mut board, DEEPEST).expect("every board can be solved");
		let mut letters = String::new();
		for m in plan.moves {
			board.make(m);
			letters.push((b'A' + m as u8) as char);
		}
		out.line(if letters.is_empty() { "No moves needed" } else { &letters });
		out.line(board.0[CENTRE_CELL].trailing_zeros() / 8);
	}
}
