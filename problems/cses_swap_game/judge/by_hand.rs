//! Breadth-first search, with a grid packed four bits a cell.
use astar_kit::plain_input::read;
use std::collections::{HashSet, VecDeque};

const GOAL: u64 = 0x9_8765_4321;

fn main() {
	let start: u64 = (0..9).map(|cell| read::<u64>() << (4 * cell)).sum();
	let across = (0..8).filter(|cell| cell % 3 < 2).map(|cell| (cell, cell + 1));
	let pairs: Vec<(u32, u32)> = across.chain((0..6).map(|cell| (cell, cell + 3))).collect();
	let mut seen = HashSet::from([start]);
	let mut queue = VecDeque::from([(start, 0)]);
	while let Some((grid, moves)) = queue.pop_front() {
		if grid == GOAL {
			return println!("{moves}");
		}
		for &(a, b) in &pairs {
			let change = (grid >> (4 * a) ^ grid >> (4 * b)) & 15;
			let next = grid ^ change << (4 * a) ^ change << (4 * b);
			if seen.insert(next) {
				queue.push_back((next, moves + 1));
			}
		}
	}
}
