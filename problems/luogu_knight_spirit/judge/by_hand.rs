//! IDA* on the misplaced pieces, counted afresh for each board.
use astar_kit::plain_input::{read, read_bytes};

const GOAL: &[u8] = b"111110111100*110000100000";
const JUMPS: [(i32, i32); 8] =
	[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// The length of a solution within the bound. The gap came from the cell `last`.
fn search(board: &mut [u8], gap: i32, last: i32, g: usize, bound: usize) -> Option<usize> {
	let h = board.iter().zip(GOAL).filter(|&(&cell, &goal)| cell != goal && cell != b'*').count();
	if g + h > bound {
		return None;
	} else if h == 0 {
		return Some(g);
	}
	for (dr, dc) in JUMPS {
		let (r, c) = (gap / 5 + dr, gap % 5 + dc);
		let cell = r * 5 + c;
		if (0..5).contains(&r) && (0..5).contains(&c) && cell != last {
			board.swap(gap as usize, cell as usize);
			let found = search(board, cell, gap, g + 1, bound);
			board.swap(gap as usize, cell as usize);
			if found.is_some() {
				return found;
			}
		}
	}
	None
}

fn main() {
	for _ in 0..read::<usize>() {
		let mut board: Vec<u8> = (0..5).flat_map(|_| read_bytes()).collect();
		let gap = board.iter().position(|&cell| cell == b'*').unwrap() as i32;
		let moves = (0..=15).find_map(|bound| search(&mut board, gap, gap, 0, bound));
		println!("{}", moves.map_or(-1, |moves| moves as i32));
	}
}
