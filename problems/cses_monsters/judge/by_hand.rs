//! One breadth-first search for you and the monsters. They move first, so they win ties.
use astar_kit::plain_input::{read, read_bytes};
use std::collections::VecDeque;

fn main() {
	let (n, m): (usize, usize) = (read(), read());
	let mut map: Vec<u8> = (0..n).flat_map(|_| read_bytes()).collect();
	let you = map.iter().position(|&cell| cell == b'A').unwrap();
	let monsters = (0..n * m).filter(|&cell| map[cell] == b'M');
	let mut queue: VecDeque<usize> = monsters.chain([you]).collect();
	let mut back = vec![None; n * m];
	while let Some(at) = queue.pop_front() {
		let (r, c) = (at / m, at % m);
		if map[at] == b'A' && (r == 0 || c == 0 || r == n - 1 || c == m - 1) {
			let steps = std::iter::successors(back[at], |&(_, from): &(char, usize)| back[from]);
			let letters: Vec<char> = steps.map(|step| step.0).collect();
			return println!("YES\n{}\n{}", letters.len(), String::from_iter(letters.iter().rev()));
		}
		let around = [(r + 1, c), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1)), (r, c + 1)];
		for (letter, (r, c)) in "DULR".chars().zip(around) {
			if r < n && c < m && map[r * m + c] == b'.' {
				map[r * m + c] = map[at];
				back[r * m + c] = Some((letter, at));
				queue.push_back(r * m + c);
			}
		}
	}
	println!("NO");
}
