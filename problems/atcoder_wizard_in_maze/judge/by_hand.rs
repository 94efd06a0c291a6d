//! 0-1 breadth-first search.
use astar_kit::plain_input::{read, read_bytes};
use std::collections::VecDeque;

fn main() {
	let (h, w): (i32, i32) = (read(), read());
	let [start, goal] = [0; 2].map(|_| (read::<i32>() - 1) * w + read::<i32>() - 1);
	let map: Vec<u8> = (0..h).flat_map(|_| read_bytes()).collect();
	let mut warps = vec![i32::MAX; map.len()];
	warps[start as usize] = 0;
	let mut queue = VecDeque::from([start]);
	while let Some(at) = queue.pop_front() {
		for (dr, dc) in (0..25).map(|i| (i / 5 - 2, i % 5 - 2)) {
			let (r, c) = (at / w + dr, at % w + dc);
			let (next, is_walk) = ((r * w + c) as usize, dr.abs() + dc.abs() == 1);
			let cost = warps[at as usize] + i32::from(!is_walk);
			if r >= 0 && r < h && c >= 0 && c < w && map[next] == b'.' && cost < warps[next] {
				warps[next] = cost;
				match is_walk {
					true => queue.push_front(next as i32),
					false => queue.push_back(next as i32),
				}
			}
		}
	}
	let fewest = warps[goal as usize];
	println!("{}", if fewest == i32::MAX { -1 } else { fewest });
}
