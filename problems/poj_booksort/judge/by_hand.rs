//! IDA* that tries every move, on a third of the wrong neighbour pairs.
use astar_kit::plain_input::{read, read_vec};

fn can_sort(shelf: &[u8], left: usize) -> bool {
	let wrong = shelf.windows(2).filter(|pair| pair[0] + 1 != pair[1]).count();
	if wrong == 0 || wrong > 3 * left {
		return wrong == 0;
	}
	for i in 0..shelf.len() {
		for j in i + 1..shelf.len() {
			for k in j + 1..=shelf.len() {
				let mut next = [0; 15];
				next[..shelf.len()].copy_from_slice(shelf);
				next[i..k].rotate_left(j - i);
				if can_sort(&next[..shelf.len()], left - 1) {
					return true;
				}
			}
		}
	}
	false
}

fn main() {
	for _ in 0..read::<usize>() {
		let shelf: Vec<u8> = read_vec(read());
		match (0..=4).find(|&moves| can_sort(&shelf, moves)) {
			Some(moves) => println!("{moves}"),
			None => println!("5 or more"),
		}
	}
}
