//! Breadth-first search that uses each letter's list once.
use astar_kit::plain_input::{read, read_bytes};
use std::collections::VecDeque;

fn main() {
	let (h, w): (usize, usize) = (read(), read());
	let map: Vec<u8> = (0..h).flat_map(|_| read_bytes()).collect();
	let mut cells_of = vec![Vec::new(); 256];
	for cell in 0..h * w {
		cells_of[map[cell] as usize].push(cell);
	}
	let (start, goal) = (cells_of[b'S' as usize][0], cells_of[b'G' as usize][0]);
	let mut time = vec![-1; h * w];
	time[start] = 0;
	let mut queue = VecDeque::from([start]);
	while let Some(at) = queue.pop_front() {
		let (r, c) = (at / w, at % w);
		let around = [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))];
		let steps = around.into_iter().filter(|&(r, c)| r < h && c < w).map(|(r, c)| r * w + c);
		let jumps = match map[at] {
			letter @ b'a'..=b'z' => std::mem::take(&mut cells_of[letter as usize]),
			_ => Vec::new(),
		};
		for next in steps.chain(jumps) {
			if map[next] != b'#' && time[next] < 0 {
				time[next] = time[at] + 1;
				queue.push_back(next);
			}
		}
	}
	println!("{}", time[goal]);
}
