//! Breadth-first search for each pair of squares.
use astar_kit::plain_input::{read, try_read};
use std::collections::VecDeque;

const JUMPS: [(i32, i32); 8] =
	[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

fn square(name: &str) -> i32 {
	let name = name.as_bytes();
	(name[0] - b'a') as i32 * 8 + (name[1] - b'1') as i32
}

fn main() {
	let mut moves = [-1; 64];
	while let Some(from) = try_read::<String>() {
		let to: String = read();
		moves.fill(-1);
		moves[square(&from) as usize] = 0;
		let mut queue = VecDeque::from([square(&from)]);
		while let Some(at) = queue.pop_front() {
			for (dx, dy) in JUMPS {
				let (x, y) = (at / 8 + dx, at % 8 + dy);
				let next = x * 8 + y;
				if (0..8).contains(&x) && (0..8).contains(&y) && moves[next as usize] < 0 {
					moves[next as usize] = moves[at as usize] + 1;
					queue.push_back(next);
				}
			}
		}
		let count = moves[square(&to) as usize];
		println!("To get from {from} to {to} takes {count} knight moves.");
	}
}
