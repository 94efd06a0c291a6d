//! A* on the Manhattan sum, with a closed set.
use astar_kit::plain_input::read_bytes;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

const GOAL: &[u8] = b"123804765";

fn cell_of(board: &[u8], tile: u8) -> usize {
	board.iter().position(|&other| other == tile).unwrap()
}

fn steps(a: usize, b: usize) -> usize {
	(a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3)
}

fn h(board: &[u8]) -> usize {
	(b'1'..=b'8').map(|tile| steps(cell_of(board, tile), cell_of(GOAL, tile))).sum()
}

fn main() {
	let start = read_bytes();
	let mut closed = HashSet::new();
	let mut open = BinaryHeap::from([(Reverse(h(&start)), 0, start)]);
	while let Some((_, g, board)) = open.pop() {
		if board == GOAL {
			return println!("{g}");
		}
		if !closed.insert(board.clone()) {
			continue;
		}
		let blank = cell_of(&board, b'0');
		for cell in (0..9).filter(|&cell| steps(cell, blank) == 1) {
			let mut next = board.clone();
			next.swap(blank, cell);
			if !closed.contains(&next) {
				open.push((Reverse(g + 1 + h(&next)), g + 1, next));
			}
		}
	}
	println!("-1");
}
