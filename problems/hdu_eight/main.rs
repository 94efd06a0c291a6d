//! HDU 1043 Eight: solve thousands of 8-puzzles, and print their moves.
//!
//! Task: a move slides a tile into the blank `x`. Make the board read `1 2 3 4 5 6 7 8 x`.
//! Input: a board is nine tokens, which are `1` to `8` and `x`. Up to 40,000 boards follow each
//! other until the input ends.
//! Output: print one line for each board. It has the moves of the blank as the letters `udlr`, or
//! the word `unsolvable`. It is empty for a solved board. A solution does not have to be shortest.
//! Time limit: 5 s.
//! Memory limit: 32 MB.
//!
//! State: the board.
//! Heuristic: the exact distance, from a look-up table. All boards have the same goal, so one
//! backward search fills the table. It costs as much as a few hundred runs of A*.
use astar_kit::eight_puzzle::EightTable;
use astar_kit::scanner::Scanner;
use std::fmt::Write;

const MAX_BOARDS: usize = 1_000_000;

fn read_board(input: &mut Scanner) -> [u8; 9] {
	let mut board = [0; 9];
	for cell in 0..9 {
		board[cell] = input.parse("a tile not yet used (1 to 8, or x)", |word| {
			let tile = match *word.as_bytes() {
				[b'x'] => 0,
				[digit @ b'1'..=b'8'] => digit - b'0',
				_ => return None,
			};
			if board[..cell].contains(&tile) {
				None
			} else {
				Some(tile)
			}
		});
	}
	board
}

fn main() {
	let mut input = Scanner::stdin();
	let mut boards = Vec::new();
	while !input.at_end() {
		if boards.len() == MAX_BOARDS {
			input.fail(format!("expected at most {} boards", MAX_BOARDS));
		}
		boards.push(read_board(&mut input));
	}

	let table = EightTable::new(&[1, 2, 3, 4, 5, 6, 7, 8, 0]);
	let mut out = String::new();
	for board in &boards {
		match table.solve(board) {
			Some(moves) => writeln!(out, "{}", moves.to_ascii_lowercase()).unwrap(),
			None => writeln!(out, "unsolvable").unwrap(),
		}
	}
	print!("{}", out);
}
