//! HDU 1043 Eight: solve thousands of 8-puzzles, with their moves.
//!
//! Task: slide tiles into the blank `x` until the board reads `1 2 3 4 5 6 7 8 x`.
//! Input: until its end, nine tokens a board (`1` to `8`, and `x`); up to 40,000 boards.
//! Output: a line a board: the blank's moves in `udlr` (empty if solved), or `unsolvable`. Any
//! solution is right, shortest or not.
//! Time limit: 5 s.
//! Memory limit: 32 MB.
//!
//! State: the board.
//! Heuristic: the exact distance, so it cannot overestimate. All boards share a goal, and one
//! backward search from it costs as much as a few hundred runs of A*.
use astar_kit::eight_puzzle::EightTable;
use astar_kit::scanner::{Printer, Scanner};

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
			Some(tile).filter(|tile| !board[..cell].contains(tile))
		});
	}
	board
}

fn main() {
	let (mut input, mut boards) = (Scanner::stdin(), Vec::new());
	while !input.at_end() {
		if boards.len() == MAX_BOARDS {
			input.fail(format!("expected at most {} boards", MAX_BOARDS));
		}
		boards.push(read_board(&mut input));
	}

	let table = EightTable::new(&[1, 2, 3, 4, 5, 6, 7, 8, 0]);
	let mut out = Printer::stdout();
	for board in &boards {
		match table.solve(board) {
			Some(moves) => out.line(moves.to_ascii_lowercase()),
			None => out.line("unsolvable"),
		}
	}
}
