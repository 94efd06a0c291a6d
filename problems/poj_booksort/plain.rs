//! State: the shelf between two bookends, 0 and n + 1.
//! Heuristic: a third of the wrong neighbour pairs, rounded up. A move cuts the shelf in three
//! places, so it fixes at most three pairs.
use astar_kit::plain_idastar::idastar;
use astar_kit::plain_input::{read, read_vec};

type Shelf = Vec<u8>;

/// Lists each place where a book does not follow the one before it.
fn breaks(shelf: &[u8]) -> Vec<usize> {
	(1..shelf.len()).filter(|&i| shelf[i - 1] + 1 != shelf[i]).collect()
}

/// Books already in sequence can stay together, as if they were one, so only breaks are cut.
fn exchanges(shelf: &Shelf, out: &mut Vec<(Shelf, u64)>) {
	let cuts = breaks(shelf);
	for c in 0..cuts.len() {
		for b in 0..c {
			for a in 0..b {
				let mut next = shelf.clone();
				next[cuts[a]..cuts[c]].rotate_left(cuts[b] - cuts[a]);
				out.push((next, 1));
			}
		}
	}
}

fn main() {
	let h = |shelf: &Shelf| (breaks(shelf).len() as u64 + 2) / 3;
	let is_goal = |shelf: &Shelf| breaks(shelf).is_empty();
	let count: usize = read();
	for _ in 0..count {
		let n: u8 = read();
		let mut shelf = read_vec(n as usize);
		shelf.insert(0, 0);
		shelf.push(n + 1);
		match idastar(shelf, exchanges, h, is_goal, 4) {
			Some(plan) => println!("{}", plan.cost),
			None => println!("5 or more"),
		}
	}
}
