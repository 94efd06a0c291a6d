//! State: the sixteen tiles, row by row. There are too many boards to store, so this is IDA*.
//! Heuristic: the sum of the tiles' Manhattan distances, without the blank. A move takes one tile
//! one step, so it lowers the sum by at most 1.
use astar_kit::plain_idastar::idastar;
use astar_kit::plain_input::read;

type Board = [u8; 16];

fn blank(board: &Board) -> usize {
	board.iter().position(|&tile| tile == 0).unwrap()
}

fn slides(board: &Board, out: &mut Vec<(Board, u64)>) {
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

/// No move changes the parity of the inversions plus the blank's row. In the goal it is odd.
fn is_solvable(board: &Board) -> bool {
	let mut inversions = 0;
	for (cell, &tile) in board.iter().enumerate() {
		inversions += board[cell..].iter().filter(|&&later| later != 0 && later < tile).count();
	}
	(inversions + blank(board) / 4) % 2 == 1
}

fn main() {
	let start: Board = [0; 16].map(|_| read());
	if is_solvable(&start) {
		let is_goal = |board: &Board| manhattan(board) == 0;
		// No board needs more than 80 moves.
		let plan = idastar(start, slides, manhattan, is_goal, 80);
		println!("{}", plan.unwrap().cost);
	} else {
		println!("-1");
	}
}
