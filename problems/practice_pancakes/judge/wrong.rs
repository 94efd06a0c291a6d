//! - `forgets_the_plate` gets WA on `upside_down`.
//! - `prints_the_gaps` gets WA on `wasted_flips`.
//! - `doubled_h` gets WA on `many_stacks`.
//! - `closes_when_pushed` gets WA on `many_stacks`.
//! - `queued_flag` gets WA on `many_stacks`.
//! - `no_heuristic` gets TLE on `twenty`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::{read, read_vec};
use mistakes::unit_cost::{count_moves, deepen};
use mistakes::{makes, print_or};

fn main() {
	for _ in 0..read::<usize>() {
		let n: usize = read();
		let mut start: Vec<u8> = read_vec(n);
		if !makes("forgets_the_plate") {
			start.push(n as u8 + 1);
		}
		let flips = |stack: &Vec<u8>| {
			let mut stacks = vec![stack.clone(); n - 1];
			for (k, next) in (2..).zip(&mut stacks) {
				next[..k].reverse();
			}
			stacks
		};
		let h = |stack: &Vec<u8>| {
			stack.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) > 1).count() as u64
		};
		if makes("prints_the_gaps") {
			println!("{}", h(&start));
		} else {
			print_or(count_moves(deepen(start, flips, h, 99)), "-1");
		}
	}
}
