//! Breadth-first search that notes the move into each cell.
use astar_kit::plain_input::{read, read_bytes};
use std::collections::VecDeque;

const MOVES: [(char, i32, i32); 4] = [('D', 1, 0), ('R', 0, 1), ('U', -1, 0), ('L', 0, -1)];

fn main() {
	let (n, m): (i32, i32) = (read(), read());
	let mut map: Vec<u8> = (0..n).flat_map(|_| read_bytes()).collect();
	let [a, b] = [b'A', b'B'].map(|mark| map.iter().position(|&cell| cell == mark).unwrap());
	let mut came_by = vec![(' ', 0); map.len()];
	let mut queue = VecDeque::from([a]);
	map[a] = b'#';
	while let Some(at) = queue.pop_front() {
		for (letter, dr, dc) in MOVES {
			let (r, c) = (at as i32 / m + dr, at as i32 % m + dc);
			let next = (r * m + c) as usize;
			if (0..n).contains(&r) && (0..m).contains(&c) && map[next] != b'#' {
				map[next] = b'#';
				came_by[next] = (letter, at);
				queue.push_back(next);
			}
		}
	}
	if map[b] != b'#' {
		return println!("NO");
	}
	let (mut letters, mut at) = (Vec::new(), b);
	while at != a {
		letters.push(came_by[at].0);
		at = came_by[at].1;
	}
	letters.reverse();
	println!("YES\n{}\n{}", letters.len(), String::from_iter(letters));
}
