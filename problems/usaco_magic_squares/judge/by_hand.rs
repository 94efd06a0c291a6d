//! Breadth-first search that tries A, B and C in turn, so the first plan found is the one wanted.
use astar_kit::plain_input::read_vec;
use std::collections::{HashSet, VecDeque};

fn after(board: &[u8], letter: char) -> Vec<u8> {
	let mut next = board.to_vec();
	match letter {
		'A' => next.reverse(),
		'B' => {
			next[..4].rotate_right(1);
			next[4..].rotate_left(1);
		}
		_ => [next[1], next[2], next[5], next[6]] = [board[6], board[1], board[2], board[5]],
	}
	next
}

fn main() {
	let (start, target): (Vec<u8>, Vec<u8>) = ((1..=8).collect(), read_vec(8));
	let mut seen = HashSet::from([start.clone()]);
	let mut queue = VecDeque::from([(start, String::new())]);
	while let Some((board, plan)) = queue.pop_front() {
		if board == target {
			return println!("{}\n{plan}", plan.len());
		}
		for letter in ['A', 'B', 'C'] {
			let next = after(&board, letter);
			if seen.insert(next.clone()) {
				queue.push_back((next, format!("{plan}{letter}")));
			}
		}
	}
}
