//! One table of the boards near the goal, and a breadth-first search from each board to that table.
use astar_kit::plain_input::{read, read_bytes, read_vec};
use std::collections::HashMap;

type Distances = HashMap<Vec<u8>, usize>;

/// It stops after the first layer that has a board of `wanted`.
fn layers(start: Vec<u8>, moves: &[Vec<usize>], depth: usize, wanted: &Distances) -> Distances {
	let mut distances = HashMap::from([(start.clone(), 0)]);
	let mut layer = vec![start];
	for distance in 1..=depth {
		if layer.iter().any(|board| wanted.contains_key(board)) {
			break;
		}
		for board in std::mem::take(&mut layer) {
			for permutation in moves {
				let next: Vec<u8> = permutation.iter().map(|&from| board[from]).collect();
				if !distances.contains_key(&next) {
					distances.insert(next.clone(), distance);
					layer.push(next);
				}
			}
		}
	}
	distances
}

fn main() {
	let (n, m, limit, count): (usize, usize, usize, usize) = (read(), read(), read(), read());
	let goal = read_bytes();
	let moves: Vec<Vec<usize>> = (0..m).map(|_| read_vec(n)).collect();
	let mut inverses = vec![Vec::from_iter(0..n); m];
	for (inverse, permutation) in inverses.iter_mut().zip(&moves) {
		inverse.sort_by_key(|&cell| permutation[cell]);
	}
	let near_goal = layers(goal, &inverses, limit - limit / 2, &HashMap::new());
	for _ in 0..count {
		let near_start = layers(read_bytes(), &moves, limit / 2, &near_goal);
		let totals = near_start.iter().filter_map(|(board, g)| Some(g + near_goal.get(board)?));
		println!("{}", totals.min().map_or(-1, |total| total as i32));
	}
}
