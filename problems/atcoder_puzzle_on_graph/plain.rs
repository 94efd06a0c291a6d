//! State: the piece on each vertex, counting from 0, with 8 for the empty one.
//! Heuristic: the number of misplaced pieces. A move shifts one piece, so it fixes at most one.
use astar_kit::plain_astar::astar;
use astar_kit::plain_input::read;

type Board = [u8; 9];

const EMPTY: u8 = 8;

fn misplaced(board: &Board) -> u64 {
	(0..9).filter(|&v| board[v] != EMPTY && board[v] != v as u8).count() as u64
}

fn main() {
	let m: usize = read();
	let edges: Vec<(usize, usize)> =
		(0..m).map(|_| (read::<usize>() - 1, read::<usize>() - 1)).collect();
	let mut start = [EMPTY; 9];
	for piece in 0..8 {
		start[read::<usize>() - 1] = piece;
	}

	let slides = |board: &Board, out: &mut Vec<(Board, u64)>| {
		for &(u, v) in &edges {
			if board[u] == EMPTY || board[v] == EMPTY {
				let mut next = *board;
				next.swap(u, v);
				out.push((next, 1));
			}
		}
	};
	let is_goal = |board: &Board| misplaced(board) == 0;
	match astar([start], slides, misplaced, is_goal) {
		Some(path) => println!("{}", path.cost),
		None => println!("-1"),
	}
}
