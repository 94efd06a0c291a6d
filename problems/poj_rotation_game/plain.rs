//! State: the 24 cells.
//! Heuristic: 8 minus the count of the most common value in the centre. A move brings only one cell
//! into the centre. The moves are tried in order, so the first plan is the alphabetically first.
use astar_kit::plain_deepening::{deepen, Round};
use astar_kit::plain_input::read;

type Board = [u8; 24];

/// The cells that the moves A to H shift. Each value goes one place toward the first cell.
const LINES: [[usize; 7]; 8] = [
	[0, 2, 6, 11, 15, 20, 22],
	[1, 3, 8, 12, 17, 21, 23],
	[10, 9, 8, 7, 6, 5, 4],
	[19, 18, 17, 16, 15, 14, 13],
	[23, 21, 17, 12, 8, 3, 1],
	[22, 20, 15, 11, 6, 2, 0],
	[13, 14, 15, 16, 17, 18, 19],
	[4, 5, 6, 7, 8, 9, 10],
];
const OPPOSITE: [usize; 8] = [5, 4, 7, 6, 1, 0, 3, 2];
const CENTRE: [usize; 8] = [6, 7, 8, 11, 12, 15, 16, 17];

fn shifted(board: &Board, line: usize) -> Board {
	let cells = LINES[line];
	let mut next = *board;
	for i in 0..7 {
		next[cells[i]] = board[cells[(i + 1) % 7]];
	}
	next
}

fn h(board: &Board) -> u64 {
	let count = |value: u8| CENTRE.iter().filter(|&&cell| board[cell] == value).count() as u64;
	8 - count(1).max(count(2)).max(count(3))
}

fn solves(board: &Board, round: &mut Round<usize>) -> bool {
	if h(board) == 0 {
		return true;
	}
	for (line, opposite) in OPPOSITE.iter().enumerate() {
		// This move would undo the last one.
		if round.moves().last() == Some(opposite) {
			continue;
		}
		let next = shifted(board, line);
		if round.try_move(line, 1, h(&next), |round| solves(&next, round)) {
			return true;
		}
	}
	false
}

fn main() {
	loop {
		let mut board: Board = [0; 24];
		board[0] = read();
		if board[0] == 0 {
			break;
		}
		board[1..].fill_with(read);

		let plan = deepen(h(&board), 20, |round| solves(&board, round)).unwrap();
		let mut letters = String::new();
		for line in plan.moves {
			letters.push((b'A' + line as u8) as char);
			board = shifted(&board, line);
		}
		println!("{}", if letters.is_empty() { "No moves needed" } else { &letters });
		println!("{}", board[CENTRE[0]]);
	}
}
