//! The rules of sliding puzzles, on plain arrays.
use super::maps::spell_out;
use super::textbook::{breadth_first, meet};

/// 1, 2, ... and then the blank.
pub fn solved<const N: usize>() -> [u8; N] {
	std::array::from_fn(|cell| ((cell + 1) % N) as u8)
}

pub fn from_digits(digits: &str) -> [u8; 9] {
	std::array::from_fn(|cell| digits.as_bytes()[cell] - b'0')
}

pub fn cell_of(board: &[u8], tile: u8) -> usize {
	board.iter().position(|&other| other == tile).unwrap()
}

pub fn steps(side: usize, a: usize, b: usize) -> usize {
	(a / side).abs_diff(b / side) + (a % side).abs_diff(b % side)
}

pub fn swapped<const N: usize>(board: &[u8; N], a: usize, b: usize) -> [u8; N] {
	let mut board = *board;
	board.swap(a, b);
	board
}

pub fn slides<const N: usize>(board: &[u8; N]) -> Vec<[u8; N]> {
	let blank = cell_of(board, 0);
	let beside = (0..N).filter(|&cell| steps(N.isqrt(), cell, blank) == 1);
	beside.map(|cell| swapped(board, blank, cell)).collect()
}

/// The moves of the swap game: any two cells that share a side.
pub fn swaps(board: &[u8; 9]) -> Vec<[u8; 9]> {
	let across = [0, 1, 3, 4, 6, 7].map(|cell| swapped(board, cell, cell + 1));
	across.into_iter().chain((0..6).map(|cell| swapped(board, cell, cell + 3))).collect()
}

/// The Manhattan sum over the tiles from `first_tile` up.
pub fn manhattan<const N: usize>(board: &[u8; N], goal: &[u8; N], first_tile: u8) -> u64 {
	let gap = |tile| steps(N.isqrt(), cell_of(board, tile), cell_of(goal, tile)) as u64;
	(first_tile..N as u8).map(gap).sum()
}

/// The board after the blank's `UDLR` moves. Panics if one leaves the board.
pub fn replay<const N: usize>(mut board: [u8; N], letters: &str) -> [u8; N] {
	let (side, blank) = (N.isqrt(), cell_of(&board, 0));
	for pair in spell_out((blank / side, blank % side), letters).windows(2) {
		assert!(pair[1].1 < side, "a move leaves the board");
		board.swap(pair[0].0 * side + pair[0].1, pair[1].0 * side + pair[1].1);
	}
	board
}

/// `None` if the board is more than 24 moves from the goal.
pub fn shallow_distance<const N: usize>(board: [u8; N]) -> Option<usize> {
	meet(board, 12, &breadth_first(vec![solved()], 12, slides), slides)
}

/// Each line must be a shortest solution of its board, or rightly be the text `unsolvable`.
pub fn assert_solutions<const N: usize>(boards: &[[u8; N]], output: &str, unsolvable: &str) {
	assert_eq!(output.lines().count(), boards.len());
	for (board, line) in boards.iter().zip(output.lines()) {
		if line == unsolvable {
			// Of two boards that differ by a swap of two tiles, exactly one can be solved.
			let twin = swapped(board, tile_cells(board)[0], tile_cells(board)[1]);
			assert!(shallow_distance(twin).is_some());
		} else {
			assert_eq!(replay(*board, &line.to_uppercase()), solved());
			assert_eq!(shallow_distance(*board), Some(line.len()));
		}
	}
}

/// Every cell but the blank's.
pub fn tile_cells(board: &[u8]) -> Vec<usize> {
	(0..board.len()).filter(|&cell| board[cell] != 0).collect()
}

pub fn unit<S>(states: Vec<S>) -> Vec<(S, u64)> {
	states.into_iter().map(|state| (state, 1)).collect()
}
