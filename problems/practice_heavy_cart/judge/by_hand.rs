//! Dijkstra on a cell and the axis of the next leg.
use astar_kit::plain_input::{read, read_bytes};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn main() {
	let (rows, cols, shortest, longest): (i32, i32, i32, i32) = (read(), read(), read(), read());
	let map: Vec<u8> = (0..rows).flat_map(|_| read_bytes()).collect();
	let mut best = vec![[u32::MAX; 2]; map.len()];
	best[0] = [0, 0];
	let mut open = BinaryHeap::from([Reverse((0, 0, 0)), Reverse((0, 0, 1))]);
	while let Some(Reverse((g, cell, axis))) = open.pop() {
		if cell == map.len() - 1 {
			return println!("{g}");
		}
		if g > best[cell][axis] {
			continue;
		}
		for sign in [-1, 1] {
			let mut place = [cell as i32 / cols, cell as i32 % cols];
			let mut cost = g;
			for length in 1..=longest {
				place[axis] += sign;
				if !(0..rows).contains(&place[0]) || !(0..cols).contains(&place[1]) {
					break;
				}
				let next = (place[0] * cols + place[1]) as usize;
				cost += u32::from(map[next] - b'0');
				if length >= shortest && cost < best[next][1 - axis] {
					best[next][1 - axis] = cost;
					open.push(Reverse((cost, next, 1 - axis)));
				}
			}
		}
	}
	println!("-1");
}
