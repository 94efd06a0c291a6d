//! Luogu P2324 Knight Spirit: rearrange 24 knights in at most 15 moves.
//!
//! Task: on a 5×5 board, a piece jumps into the gap `*` by a knight's move. Reach the rows
//! `11111`, `01111`, `00*11`, `00001` and `00000`.
//! Input: the first line has the number of boards (up to 10). Each board is five rows of five
//! characters. They are `0`, `1` and one `*`.
//! Output: print one line for each board. It has the fewest moves if 15 are enough, or else `-1`.
//!
//! State: the cell of the gap, and the set of cells that hold a `1`. It keeps its h up to date.
//! Heuristic: the number of misplaced pieces. A move shifts one piece, so it fixes at most one.
//! The gap must not be counted, because then the last move would fix two cells.
use astar_kit::idastar::{idastar, Children};
use astar_kit::scanner::Scanner;
use std::fmt::Write;

const GOAL: &[u8; 25] = b"111110111100*110000100000";
const MAX_MOVES: u64 = 15;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Board {
	/// One bit for each cell.
	ones: u32,
	gap: u8,
	misplaced: u8,
}

impl Board {
	fn after_jump_from(self, cell: u8) -> Board {
		let bit = (self.ones >> cell) & 1;
		let is_misplaced_at = |cell: u8| (GOAL[cell as usize] != b'0' + bit as u8) as u8;
		Board {
			ones: self.ones - (bit << cell) + (bit << self.gap),
			gap: cell,
			misplaced: self.misplaced + is_misplaced_at(self.gap) - is_misplaced_at(cell),
		}
	}
}

fn jumps_from(cell: u8) -> Vec<u8> {
	let is_knight_move = |a: i32, b: i32| (a / 5 - b / 5).abs() * (a % 5 - b % 5).abs() == 2;
	(0..25).filter(|&to| is_knight_move(cell as i32, to as i32)).collect()
}

fn read_board(input: &mut Scanner) -> Board {
	let mut cells = Vec::new();
	for _ in 0..5 {
		cells.extend_from_slice(input.row("a row", 5, "01*"));
	}
	let gaps: Vec<usize> = (0..25).filter(|&cell| cells[cell] == b'*').collect();
	if gaps.len() != 1 {
		input.fail(format!("expected one * in the board, found {}", gaps.len()));
	}
	let gap = gaps[0];
	let ones = (0..25).filter(|&cell| cells[cell] == b'1').map(|cell| 1 << cell).sum();
	let misplaced = (0..25).filter(|&cell| cell != gap && cells[cell] != GOAL[cell]).count();
	Board { ones, gap: gap as u8, misplaced: misplaced as u8 }
}

fn main() {
	let mut input = Scanner::stdin();
	let count = input.int("the number of boards", 0..=1000);
	let boards: Vec<Board> = (0..count).map(|_| read_board(&mut input)).collect();
	input.finish();

	let jumps: Vec<Vec<u8>> = (0..25).map(jumps_from).collect();
	let moves = |board: &Board, out: &mut Children<Board>| {
		for &cell in &jumps[board.gap as usize] {
			out.push((board.after_jump_from(cell), 1));
		}
	};
	let h = |board: &Board| board.misplaced as u64;
	let is_goal = |board: &Board| board.misplaced == 0;
	let mut out = String::new();
	for board in boards {
		match idastar(board, moves, h, is_goal, MAX_MOVES) {
			Some(plan) => writeln!(out, "{}", plan.cost).unwrap(),
			None => writeln!(out, "-1").unwrap(),
		}
	}
	print!("{}", out);
}
