//! State: the shelf between two bookends, 0 and n + 1.
//! Heuristic: a third of the wrong neighbour pairs, rounded up. A move cuts the shelf in three
//! places, so it mends at most three pairs.
use astar_kit::plain_idastar::idastar;
use astar_kit::plain_input::{read, read_vec};

/// Each place where a book does not follow the one before it.
fn breaks(shelf: &[u8]) -> Vec<usize> {
	(1..shelf.len()).filter(|&i| shelf[i - 1] + 1 != shelf[i]).collect()
}

/// Books already in sequence can stay together, as if they were one, so only breaks are cut.
fn exchanges(shelf: &[u8], out: &mut Vec<(Vec<u8>, u64)>) {
	let cuts = breaks(shelf);
	for c in 0..cuts.len() {
		for b in 0..c {
			for a in 0..b {
				let mut next = shelf.to_vec();
				next[cuts[a]..cuts[c]].rotate_left(cuts[b] - cuts[a]);
				out.push((next, 1));
			}
		}
	}
}

fn main() {
	for _ in 0..read::<usize>() {
		let n: u8 = read();
		let plan = idastar(
			[vec![0], read_vec(n as usize), vec![n + 1]].concat(),
			|shelf, _left, out| exchanges(shelf, out),
			|shelf| (breaks(shelf).len() as u64 + 2) / 3,
			|shelf| breaks(shelf).is_empty(),
			4,
		);
		match plan {
			Some(plan) => println!("{}", plan.cost),
			None => println!("5 or more"),
		}
	}
}
