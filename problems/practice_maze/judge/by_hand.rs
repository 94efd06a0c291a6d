//! Breadth-first search.
use astar_kit::plain_input::{read, read_vec};
use std::collections::VecDeque;

fn main() {
	let (rows, cols): (usize, usize) = (read(), read());
	let wall: Vec<u8> = read_vec(rows * cols);
	let mut moves = vec![-1; rows * cols];
	let mut queue = VecDeque::new();
	if wall[0] == 0 {
		moves[0] = 0;
		queue.push_back(0);
	}
	while let Some(at) = queue.pop_front() {
		let (up, down) = (at >= cols, at + cols < wall.len());
		let (left, right) = (at % cols > 0, at % cols + 1 < cols);
		let steps = [(down, cols as isize), (right, 1), (up, -(cols as isize)), (left, -1)];
		for (_, step) in steps.into_iter().filter(|step| step.0) {
			let next = at.wrapping_add_signed(step);
			if wall[next] == 0 && moves[next] < 0 {
				moves[next] = moves[at] + 1;
				queue.push_back(next);
			}
		}
	}
	println!("{}", moves[rows * cols - 1]);
}
