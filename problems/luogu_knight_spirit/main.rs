//! Luogu P2324 Knight Spirit: rearrange 24 knights in at most 15 moves.
//!
//! Task: on a 5×5 board, a piece jumps into the gap `*` by a knight's move. Reach the rows
//! `11111`, `01111`, `00*11`, `00001`, `00000`.
//! Input: a count (up to 10), then five rows of five for each board: `0`, `1` and one `*`.
//! Output: a line a board: the fewest moves if 15 or fewer, else `-1`.
//!
//! State: the board, changed in place, with its count of misplaced pieces.
//! Heuristic: the misplaced pieces. A move shifts one piece, so it mends at most one. The gap is
//! not counted: the last move would mend two, and answers of 15 would be lost.
use astar_kit::idastar::{idastar, Puzzle};
use astar_kit::scanner::{Printer, Scanner};

const GOAL: &[u8; 25] = b"111110111100*110000100000";

struct Board<'a> {
	cells: Vec<u8>,
	gap: usize,
	misplaced: u64,
	jumps: &'a [Vec<usize>],
}

impl Puzzle for Board<'_> {
	/// Where the gap is, and where it goes.
	type Move = (usize, usize);

	fn h(&self) -> u64 {
		self.misplaced
	}

	fn is_goal(&self) -> bool {
		self.cells == GOAL
	}

	fn moves(&self, last: Option<(usize, usize)>, out: &mut Vec<(usize, usize)>) {
		let onward = self.jumps[self.gap].iter().filter(|&&to| last != Some((to, self.gap)));
		out.extend(onward.map(|&to| (self.gap, to)));
	}

	fn make(&mut self, (from, to): (usize, usize)) -> u64 {
		let piece = self.cells[to];
		self.misplaced += (piece != GOAL[from]) as u64;
		self.misplaced -= (piece != GOAL[to]) as u64;
		self.cells.swap(from, to);
		self.gap = to;
		1
	}

	fn unmake(&mut self, (from, to): (usize, usize)) {
		self.make((to, from));
	}
}

fn read_board<'a>(input: &mut Scanner, jumps: &'a [Vec<usize>]) -> Board<'a> {
	let cells: Vec<u8> = (0..5).flat_map(|_| input.row("a row", 5, "01*").to_vec()).collect();
	let gaps: Vec<usize> = (0..25).filter(|&cell| cells[cell] == b'*').collect();
	if gaps.len() != 1 {
		input.fail(format!("expected one * in the board, found {}", gaps.len()));
	}
	let misplaced = cells.iter().zip(GOAL).filter(|&(&cell, &goal)| cell != b'*' && cell != goal);
	Board { misplaced: misplaced.count() as u64, cells, gap: gaps[0], jumps }
}

fn main() {
	let is_jump = |a: i32, b: i32| ((a / 5 - b / 5) * (a % 5 - b % 5)).abs() == 2;
	let jumps_from = |a: i32| (0..25).filter(|&b| is_jump(a, b as i32)).collect();
	let jumps: Vec<Vec<usize>> = (0..25).map(jumps_from).collect();

	let mut input = Scanner::stdin();
	let count = input.int("the number of boards", 0..=1000);
	let boards: Vec<Board> = (0..count).map(|_| read_board(&mut input, &jumps)).collect();
	input.finish();

	let mut out = Printer::stdout();
	for mut board in boards {
		out.line(idastar(&mut board, 15).map_or(-1, |plan| plan.cost as i64));
	}
}
