//! Dijkstra.
use astar_kit::plain_input::{read, read_vec};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn main() {
	let (rows, cols): (usize, usize) = (read(), read());
	let cost: Vec<Vec<i64>> = (0..rows).map(|_| read_vec(cols)).collect();
	let mut best = vec![vec![i64::MAX; cols]; rows];
	best[0][0] = 0;
	let mut open = BinaryHeap::from([Reverse((0, 0usize, 0usize))]);
	while let Some(Reverse((g, r, c))) = open.pop() {
		if g > best[r][c] {
			continue;
		}
		for (r, c) in [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
			if r < rows && c < cols && cost[r][c] >= 0 && g + cost[r][c] < best[r][c] {
				best[r][c] = g + cost[r][c];
				open.push(Reverse((best[r][c], r, c)));
			}
		}
	}
	let total = best[rows - 1][cols - 1];
	println!("{}", if total == i64::MAX || cost[0][0] < 0 { -1 } else { total });
}
