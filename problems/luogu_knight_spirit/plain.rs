//! State: the 25 cells, row by row.
//! Heuristic: the number of misplaced pieces. A move shifts one piece, so it fixes at most one.
//! The gap must not be counted, because then the last move would fix two cells.
use astar_kit::plain_idastar::idastar;
use astar_kit::plain_input::{read, read_bytes};

type Board = [u8; 25];

const GOAL: Board = *b"111110111100*110000100000";

fn jumps(board: &Board, out: &mut Vec<(Board, u64)>) {
	let gap = board.iter().position(|&cell| cell == b'*').unwrap();
	for (dr, dc) in [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)] {
		let (r, c) = (gap as i32 / 5 + dr, gap as i32 % 5 + dc);
		if (0..5).contains(&r) && (0..5).contains(&c) {
			let mut next = *board;
			next.swap(gap, (r * 5 + c) as usize);
			out.push((next, 1));
		}
	}
}

fn misplaced(board: &Board) -> u64 {
	(0..25).filter(|&cell| board[cell] != b'*' && board[cell] != GOAL[cell]).count() as u64
}

fn main() {
	let is_goal = |board: &Board| *board == GOAL;
	let count: usize = read();
	for _ in 0..count {
		let mut start = [0; 25];
		for row in start.chunks_mut(5) {
			row.copy_from_slice(&read_bytes());
		}
		match idastar(start, jumps, misplaced, is_goal, 15) {
			Some(plan) => println!("{}", plan.cost),
			None => println!("-1"),
		}
	}
}
