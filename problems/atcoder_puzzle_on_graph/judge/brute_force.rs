//! The bounds, and a breadth-first search.
use crate::common::boards::{cell_of, solved, swapped};
use crate::common::textbook::fewest_moves;
use crate::problems::expected::{assert_lines, or_minus_one};
use crate::problems::tokens::{assert_same_items, Tokens};

/// The edges, and the piece on each vertex.
fn read(input: &str) -> (Vec<[usize; 2]>, [u8; 9]) {
	Tokens::read_all(input, |tokens| {
		let edge_count = tokens.within(0..=36);
		let edges = (0..edge_count).map(|_| [tokens.vertex(9, 1), tokens.vertex(9, 1)]).collect();
		let mut board = [0; 9];
		for piece in 1..=8 {
			board[tokens.vertex(9, 1)] = piece;
		}
		(edges, board)
	})
}

pub fn assert_in_bounds(input: &str) {
	let (edges, board) = read(input);
	for (index, &[u, v]) in edges.iter().enumerate() {
		assert!(u != v && !edges[..index].contains(&[u, v]) && !edges.contains(&[v, u]));
	}
	assert_same_items(&board, &solved::<9>());
}

pub fn assert_right(input: &str, expected: &str) {
	let (edges, start) = read(input);
	let moves = |board: &[u8; 9]| {
		let usable = edges.iter().filter(|edge| edge.contains(&cell_of(board, 0)));
		usable.map(|&[u, v]| swapped(board, u, v)).collect()
	};
	assert_lines(expected, [or_minus_one(fewest_moves(start, moves, &solved()))]);
}
