//! Dijkstra on (cell, heading) from each end.
use astar_kit::plain_input::{read, read_bytes};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const FAR: i64 = 1 << 60;
const AHEAD: [(i64, i64); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn costs_from(mark: u8, map: &[u8], (rows, cols, turn): (i64, i64, i64)) -> Vec<[i64; 4]> {
	let start = map.iter().position(|&cell| cell == mark).unwrap();
	let mut best = vec![[FAR; 4]; map.len()];
	let mut open = BinaryHeap::from_iter((0..4).map(|heading| Reverse((0, start, heading))));
	while let Some(Reverse((g, cell, heading))) = open.pop() {
		if best[cell][heading] == FAR {
			best[cell][heading] = g;
			open.extend([1, 3].map(|by| Reverse((g + turn, cell, (heading + by) % 4))));
			let (r, c) =
				(cell as i64 / cols + AHEAD[heading].0, cell as i64 % cols + AHEAD[heading].1);
			let next = (r * cols + c) as usize;
			if (0..rows).contains(&r) && (0..cols).contains(&c) && map[next] != b'#' {
				open.push(Reverse((g + 1, next, heading)));
			}
		}
	}
	best
}

fn main() {
	let rules: (i64, i64, i64) = (read(), read(), read());
	let map: Vec<u8> = (0..rules.0).flat_map(|_| read_bytes()).collect();
	let (there, back) = (costs_from(b'S', &map, rules), costs_from(b'G', &map, rules));
	let through = |cell: usize| (0..4).map(|d| there[cell][d] + back[cell][d ^ 2]).min().unwrap();
	match (0..map.len()).map(through).min().unwrap() {
		FAR.. => println!("-1"),
		best => println!("{best} {}", (0..map.len()).filter(|&cell| through(cell) == best).count()),
	}
}
