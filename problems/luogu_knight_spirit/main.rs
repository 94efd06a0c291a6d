//! Luogu P2324 Knight Spirit: rearrange 24 knights in at most 15 moves.
//!
//! Task: on a 5×5 board, a piece jumps into the gap `*` by a knight's move. Reach the rows
//! `11111`, `01111`, `00*11`, `00001` and `00000`.
//! Input: the first line has the number of boards (up to 10). Each board is five rows of five
//! characters. They are `0`, `1` and one `*`.
//! Output: print one line for each board. It has the fewest moves if 15 are enough, or else `-1`.
//!
//! State: the board, which is changed in place. It keeps its h up to date.
//! Heuristic: the number of misplaced pieces. A move shifts one piece, so it fixes at most one.
//! The gap must not be counted, because then the last move would fix two cells.
use astar_kit::idastar::{idastar, Puzzle};
use astar_kit::scanner::{refuse, Scanner};
use std::fmt::Write;

const GOAL: &[u8; 25] = b"111110111100*110000100000";
const MAX_MOVES: u64 = 15;
/// A thousand hard boards need too long. This limit is reached within seconds.
const MAX_JUMPS_MADE: u64 = 1_000_000_000;

/// A move of the gap.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Jump {
	from: usize,
	to: usize,
}

struct Board<'a> {
	cells: Vec<u8>,
	gap: usize,
	misplaced: u64,
	jumps_made: u64,
	/// The cells that are a knight's move away from each cell.
	landings: &'a [Vec<usize>],
}

impl Puzzle for Board<'_> {
	type Move = Jump;

	fn h(&self) -> u64 {
		self.misplaced
	}

	fn is_goal(&self) -> bool {
		self.cells == GOAL
	}

	fn moves(&self, last: Option<Jump>, out: &mut Vec<Jump>) {
		for &to in &self.landings[self.gap] {
			let undoes_last = last == Some(Jump { from: to, to: self.gap });
			if !undoes_last {
				out.push(Jump { from: self.gap, to });
			}
		}
	}

	fn make(&mut self, Jump { from, to }: Jump) -> u64 {
		let piece = self.cells[to];
		self.misplaced += (piece != GOAL[from]) as u64;
		self.misplaced -= (piece != GOAL[to]) as u64;
		self.cells.swap(from, to);
		self.gap = to;
		self.jumps_made += 1;
		1
	}

	fn unmake(&mut self, Jump { from, to }: Jump) {
		self.make(Jump { from: to, to: from });
	}
}

fn landings_from(cell: usize) -> Vec<usize> {
	let is_knight_move = |a: i32, b: i32| (a / 5 - b / 5).abs() * (a % 5 - b % 5).abs() == 2;
	(0..25).filter(|&to| is_knight_move(cell as i32, to as i32)).collect()
}

fn read_board<'a>(input: &mut Scanner, landings: &'a [Vec<usize>]) -> Board<'a> {
	let mut cells = Vec::new();
	for _ in 0..5 {
		cells.extend_from_slice(input.row("a row", 5, "01*"));
	}
	let gaps: Vec<usize> = (0..25).filter(|&cell| cells[cell] == b'*').collect();
	if gaps.len() != 1 {
		input.fail(format!("expected one * in the board, found {}", gaps.len()));
	}
	let gap = gaps[0];
	let misplaced = (0..25).filter(|&cell| cell != gap && cells[cell] != GOAL[cell]).count() as u64;
	Board { cells, gap, misplaced, jumps_made: 0, landings }
}

fn main() {
	let landings: Vec<Vec<usize>> = (0..25).map(landings_from).collect();

	let mut input = Scanner::stdin();
	let count = input.int("the number of boards", 0..=1000);
	let boards: Vec<Board> = (0..count).map(|_| read_board(&mut input, &landings)).collect();
	input.finish();

	let mut jumps_made = 0;
	let mut out = String::new();
	for mut board in boards {
		if jumps_made > MAX_JUMPS_MADE {
			refuse("the search gave up, because these boards need too much work");
		}
		match idastar(&mut board, MAX_MOVES) {
			Some(plan) => writeln!(out, "{}", plan.cost).unwrap(),
			None => writeln!(out, "-1").unwrap(),
		}
		jumps_made += board.jumps_made;
	}
	print!("{}", out);
}
