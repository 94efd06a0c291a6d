//! The K best lengths from each pasture, worked out from the bottom of the hill up.
use astar_kit::plain_input::read;

fn main() {
	let (n, m, k): (usize, usize, usize) = (read(), read(), read());
	let mut down = vec![Vec::new(); n + 1];
	for _ in 0..m {
		let (x, y, d): (usize, usize, i64) = (read(), read(), read());
		down[x].push((y, d));
	}
	let mut best = vec![vec![], vec![0]];
	for trails in &down[2..] {
		let mut lengths = Vec::new();
		for &(y, d) in trails {
			lengths.extend(best[y].iter().map(|rest| rest + d));
		}
		lengths.sort_unstable();
		lengths.truncate(k);
		best.push(lengths);
	}
	best[n].resize(k, -1);
	for length in &best[n] {
		println!("{}", length);
	}
}
