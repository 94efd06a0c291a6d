//! IDA* on the number of gaps, counted again for each stack.
use astar_kit::plain_input::{read, read_vec};

/// The last number of `stack` is the plate.
fn can_sort(stack: &mut [u8], last_flip: usize, left: usize) -> bool {
	let gaps = stack.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) > 1).count();
	if gaps == 0 || gaps > left {
		return gaps == 0;
	}
	for k in (2..stack.len()).filter(|&k| k != last_flip) {
		stack[..k].reverse();
		if can_sort(stack, k, left - 1) {
			return true;
		}
		stack[..k].reverse();
	}
	false
}

fn main() {
	for _ in 0..read::<usize>() {
		let mut stack: Vec<u8> = read_vec(read());
		stack.push(stack.len() as u8 + 1);
		println!("{}", (0..).find(|&flips| can_sort(&mut stack, 0, flips)).unwrap());
	}
}
