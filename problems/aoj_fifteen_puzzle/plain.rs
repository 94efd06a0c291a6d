//! State: the sixteen tiles, row by row. There are too many boards to store, so this is IDA*.
//! Heuristic: the Manhattan sum with the blank left out. A move shifts one tile one step.
use astar_kit::plain_idastar::idastar;
use astar_kit::plain_input::read;

type Board = [u8; 16];

fn blank(board: &Board) -> usize {
	board.iter().position(|&tile| tile == 0).unwrap()
}

fn slides(board: &Board, _left: u64, out: &mut Vec<(Board, u64)>) {
	let from = blank(board);
	let (r, c) = (from as i32 / 4, from as i32 % 4);
	for (r, c) in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] {
		if (0..4).contains(&r) && (0..4).contains(&c) {
			let mut next = *board;
			next.swap(from, (r * 4 + c) as usize);
			out.push((next, 1));
		}
	}
}

fn manhattan(board: &Board) -> u64 {
	let mut sum = 0;
	for (cell, &tile) in board.iter().enumerate() {
		if tile != 0 {
			let (cell, home) = (cell as i64, tile as i64 - 1);
			sum += (cell / 4 - home / 4).abs() + (cell % 4 - home % 4).abs();
		}
	}
	sum as u64
}

/// No move changes the parity of the pairs out of order plus the blank's row. The goal's is odd.
fn is_solvable(board: &Board) -> bool {
	let smaller_after = |i: usize| board[i..].iter().filter(|&&t| t != 0 && t < board[i]).count();
	((0..16).map(smaller_after).sum::<usize>() + blank(board) / 4) % 2 == 1
}

fn main() {
	let start: Board = [0; 16].map(|_| read());
	if is_solvable(&start) {
		// No board needs more than 80 moves.
		let plan = idastar(start, slides, manhattan, |board| manhattan(board) == 0, 80);
		println!("{}", plan.unwrap().cost);
	} else {
		println!("-1");
	}
}
