//! A Dijkstra for each query. A float that is not negative has the order of its bits.
use astar_kit::plain_input::{read, read_bytes};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

type Cell = (usize, usize);

fn distance(map: &[Vec<u8>], moves: &str, start: Cell, goal: Cell) -> Option<f64> {
	let is_free = |(r, c): Cell| map.get(r).and_then(|row| row.get(c)) == Some(&b'.');
	let mut best = vec![vec![f64::MAX; map[0].len()]; map.len()];
	let mut open = BinaryHeap::from_iter(is_free(start).then_some(Reverse((0, start))));
	while let Some(Reverse((bits, (r, c)))) = open.pop() {
		let g = f64::from_bits(bits);
		if (r, c) == goal {
			return Some(g);
		} else if g > best[r][c] {
			continue;
		}
		for to in (0..9).map(|i| ((r + i / 3).wrapping_sub(1), (c + i % 3).wrapping_sub(1))) {
			let cost = match moves {
				_ if to.0 == r || to.1 == c => 1.0,
				"8" => 1.0,
				"octile" if is_free((to.0, c)) && is_free((r, to.1)) => 2f64.sqrt(),
				_ => continue,
			};
			if is_free(to) && g + cost < best[to.0][to.1] - 1e-9 {
				best[to.0][to.1] = g + cost;
				open.push(Reverse(((g + cost).to_bits(), to)));
			}
		}
	}
	None
}

fn main() {
	let (rows, _cols, moves): (usize, usize, String) = (read(), read(), read());
	let map: Vec<Vec<u8>> = (0..rows).map(|_| read_bytes()).collect();
	for _ in 0..read::<usize>() {
		match distance(&map, &moves, (read(), read()), (read(), read())) {
			Some(length) => println!("{length:.0$}", if moves == "octile" { 6 } else { 0 }),
			None => println!("-1"),
		}
	}
}
