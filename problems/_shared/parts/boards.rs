//! Puzzle boards for the generators.
use super::{lines, spaced, Draw};
use astar_kit::seeded_rng::Rng;

/// Where `steps` random moves lead. None goes back to a board already seen, if another can be made.
pub fn scrambled(
	rng: &mut Rng,
	start: &[u8],
	steps: usize,
	moves: impl Fn(&[u8]) -> Vec<Vec<u8>>,
) -> Vec<u8> {
	let mut path = vec![start.to_vec()];
	for _ in 0..steps {
		let boards = rng.shuffled(moves(&path[path.len() - 1]));
		let next = boards.iter().find(|board| !path.contains(board)).or(boards.first());
		path.extend(next.cloned());
	}
	path.swap_remove(path.len() - 1)
}

/// The boards after the `blank` changes places with each cell for which `is_move(blank, cell)`.
pub fn blank_moves(
	board: &[u8],
	blank: u8,
	is_move: impl Fn(usize, usize) -> bool,
) -> Vec<Vec<u8>> {
	let from = board.iter().position(|&tile| tile == blank).expect("a board has a blank");
	(0..board.len()).filter(|&to| is_move(from, to)).map(|to| swapped(board, from, to)).collect()
}

pub fn swapped(board: &[u8], a: usize, b: usize) -> Vec<u8> {
	let mut board = board.to_vec();
	board.swap(a, b);
	board
}

/// (rows apart, columns apart).
pub fn gaps(side: usize, a: usize, b: usize) -> (usize, usize) {
	((a / side).abs_diff(b / side), (a % side).abs_diff(b % side))
}

/// A square sliding puzzle, with 0 for the blank, at most `steps` slides from `goal`.
pub fn slid(rng: &mut Rng, goal: &[u8], steps: usize) -> Vec<u8> {
	let side = if goal.len() == 9 { 3 } else { 4 };
	let is_slide = |a: usize, b: usize| matches!(gaps(side, a, b), (0, 1) | (1, 0));
	scrambled(rng, goal, steps, |board| blank_moves(board, 0, is_slide))
}

/// 1, 2, ... and then the blank.
pub fn in_order(cells: u8) -> Vec<u8> {
	(1..cells).chain([0]).collect()
}

/// Swapping two tiles flips the parity, so a solvable board becomes one that is not.
pub fn unsolvable_twin(board: &[u8]) -> Vec<u8> {
	let tiles: Vec<usize> = (0..board.len()).filter(|&cell| board[cell] != 0).collect();
	swapped(board, tiles[0], tiles[1])
}

pub fn rows(board: &[u8], side: usize) -> String {
	lines(board.chunks(side).map(spaced))
}

/// The number of cases on a line, and then each.
pub fn counted(cases: impl IntoIterator<Item = String>) -> String {
	let cases: Vec<String> = cases.into_iter().collect();
	format!("{}\n{}", cases.len(), cases.concat())
}
