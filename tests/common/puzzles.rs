//! The moves of the puzzles that are not sliding ones.
use super::boards::{cell_of, swapped};

pub const SPIRIT_GOAL: [u8; 25] = *b"111110111100*110000100000";
/// The rotation game's eight middle cells, a bit each.
pub const CENTRE: u32 = 0b11_1001_1001_1100_0000;

/// A square is its file and its rank.
pub fn squares() -> impl Iterator<Item = [char; 2]> {
	('a'..='h').flat_map(|file| ('1'..='8').map(move |rank| [file, rank]))
}

pub fn knight_jumps(from: &[char; 2]) -> Vec<[char; 2]> {
	let gap = |a: char, b: char| (a as u8).abs_diff(b as u8);
	squares().filter(|to| gap(from[0], to[0]) * gap(from[1], to[1]) == 2).collect()
}

/// A, B and C.
pub fn magic_moves(board: &[u8; 8]) -> Vec<[u8; 8]> {
	let moves = [[8, 7, 6, 5, 4, 3, 2, 1], [4, 1, 2, 3, 6, 7, 8, 5], [1, 7, 2, 4, 5, 3, 6, 8]];
	moves.map(|listing| listing.map(|from| board[from - 1])).to_vec()
}

pub fn spirit_jumps(board: &[u8; 25]) -> Vec<[u8; 25]> {
	let gap = cell_of(board, b'*');
	let is_jump = |cell: &usize| (cell / 5).abs_diff(gap / 5) * (cell % 5).abs_diff(gap % 5) == 2;
	(0..25).filter(is_jump).map(|cell| swapped(board, cell, gap)).collect()
}

/// The cells of each of the values 1, 2 and 3 in the rotation game, a bit each.
pub fn cells_by_value(board: &[u8]) -> [u32; 3] {
	[1, 2, 3].map(|value| (0..24).map(|i| u32::from(board[i] == value) << i).sum())
}

/// A to H, on sets of cells that each move on their own.
pub fn rotations<const N: usize>(sets: &[u32; N]) -> Vec<[u32; N]> {
	let (a, b) = ([0, 2, 6, 11, 15, 20, 22], [1, 3, 8, 12, 17, 21, 23]);
	let (c, d) = ([10, 9, 8, 7, 6, 5, 4], [19, 18, 17, 16, 15, 14, 13]);
	let moves = [(a, 1), (b, 1), (c, 1), (d, 1), (b, 6), (a, 6), (d, 6), (c, 6)];
	let shift = |cells: u32, (line, by): ([u32; 7], usize)| {
		(0..7).fold(cells, |new, i| {
			new & !(1 << line[i]) | (cells >> line[(i + by) % 7] & 1) << line[i]
		})
	};
	moves.map(|m| sets.map(|cells| shift(cells, m))).to_vec()
}

/// Each exchange of two neighbouring runs of books.
pub fn exchanges(shelf: &[u8]) -> Vec<Vec<u8>> {
	let ends = 0..=shelf.len();
	let cuts = ends.flat_map(|k| (0..k).flat_map(move |j| (0..j).map(move |i| (i, j, k))));
	cuts.map(|(i, j, k)| [&shelf[..i], &shelf[j..k], &shelf[i..j], &shelf[k..]].concat()).collect()
}
