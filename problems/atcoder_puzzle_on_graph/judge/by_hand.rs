//! Breadth-first search on the piece that each vertex holds.
use astar_kit::plain_input::read;
use std::collections::{HashSet, VecDeque};

const GOAL: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 0];

fn main() {
	let mut beside = vec![Vec::new(); 9];
	for _ in 0..read::<usize>() {
		let (u, v) = (read::<usize>() - 1, read::<usize>() - 1);
		beside[u].push(v);
		beside[v].push(u);
	}
	let mut start = [0; 9];
	for piece in 1..=8 {
		start[read::<usize>() - 1] = piece;
	}
	let mut seen = HashSet::from([start]);
	let mut queue = VecDeque::from([(start, 0)]);
	while let Some((board, moves)) = queue.pop_front() {
		if board == GOAL {
			return println!("{moves}");
		}
		let empty = board.iter().position(|&piece| piece == 0).unwrap();
		for &v in &beside[empty] {
			let mut next = board;
			next.swap(empty, v);
			if seen.insert(next) {
				queue.push_back((next, moves + 1));
			}
		}
	}
	println!("-1");
}
