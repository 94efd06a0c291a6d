//! One breadth-first search from the goal, which notes each board's first move toward it.
use astar_kit::plain_input::{read, try_read};
use std::collections::{HashMap, VecDeque};

type Board = [u8; 9];

const GOAL: Board = *b"12345678x";
/// Move `m ^ 1` undoes move `m`.
const MOVES: [(char, i32, i32); 4] = [('u', -1, 0), ('d', 1, 0), ('l', 0, -1), ('r', 0, 1)];

fn slide(mut board: Board, m: u8) -> Option<Board> {
	let blank = board.iter().position(|&tile| tile == b'x').unwrap();
	let (_, dr, dc) = MOVES[m as usize];
	let (r, c) = (blank as i32 / 3 + dr, blank as i32 % 3 + dc);
	if !((0..3).contains(&r) && (0..3).contains(&c)) {
		return None;
	}
	board.swap(blank, (r * 3 + c) as usize);
	Some(board)
}

fn main() {
	let mut first_move = HashMap::from([(GOAL, 0)]);
	let mut queue = VecDeque::from([GOAL]);
	while let Some(board) = queue.pop_front() {
		for m in 0..4 {
			if let Some(next) = slide(board, m).filter(|next| !first_move.contains_key(next)) {
				first_move.insert(next, m ^ 1);
				queue.push_back(next);
			}
		}
	}
	while let Some(first) = try_read::<char>() {
		let mut board = [first as u8; 9];
		board[1..].fill_with(|| read::<char>() as u8);
		if !first_move.contains_key(&board) {
			println!("unsolvable");
			continue;
		}
		let mut letters = String::new();
		while board != GOAL {
			let m = first_move[&board];
			letters.push(MOVES[m as usize].0);
			board = slide(board, m).unwrap();
		}
		println!("{letters}");
	}
}
