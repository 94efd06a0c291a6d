//! The bounds, and a breadth-first search from each board alone.
use crate::common::textbook::breadth_first;
use crate::problems::expected::{assert_lines, or_minus_one};
use crate::problems::tokens::Tokens;
use std::collections::HashMap;

type Board = Vec<u8>;

struct Puzzle {
	limit: usize,
	goal: Board,
	moves: Vec<Vec<u8>>,
	boards: Vec<Board>,
}

fn read(input: &str) -> Puzzle {
	Tokens::read_all(input, |tokens| {
		let n: u8 = tokens.within(1..=24);
		let m = tokens.within(1..=18);
		let limit = tokens.within(0..=30);
		let count = tokens.within(1..=500);
		let letters = String::from_iter('a'..='z');
		let words = |tokens: &mut Tokens, count| tokens.rows((count, n.into()), &letters, "");
		let goal = words(tokens, 1).concat().into_bytes();
		let moves = (0..m).map(|_| tokens.arrangement(0..n)).collect();
		let boards = words(tokens, count).into_iter().map(String::into_bytes).collect();
		Puzzle { limit, goal, moves, boards }
	})
}

fn distances(start: &Board, moves: &[Vec<u8>], depth: usize) -> HashMap<Board, usize> {
	let after = |board: &Board, cells: &[u8]| cells.iter().map(|&i| board[i as usize]).collect();
	breadth_first(vec![start.clone()], depth, |board| {
		moves.iter().map(|it| after(board, it)).collect()
	})
}

pub fn assert_in_bounds(input: &str) {
	let Puzzle { limit, goal, moves, .. } = read(input);
	// A board whose letters all differ has at least as many boards near it as any other board,
	// in either direction.
	let numbered: Board = (0..goal.len() as u8).collect();
	assert!(distances(&numbered, &moves, limit.div_ceil(2)).len() <= 100_000);
}

pub fn assert_right(input: &str, expected: &str) {
	let Puzzle { limit, goal, moves, boards } = read(input);
	let answer = |board: &Board| or_minus_one(distances(board, &moves, limit).get(&goal));
	assert_lines(expected, boards.iter().map(answer));
}
