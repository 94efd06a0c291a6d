//! State: the nine numbers, row by row.
//! Heuristic: half the sum of the Manhattan distances, rounded up. A swap moves two numbers one
//! step each, so it lowers the sum by at most 2. The whole sum would overestimate.
use astar_kit::plain_astar::astar;
use astar_kit::plain_input::read;

type Grid = [u8; 9];

fn swaps(grid: &Grid, out: &mut Vec<(Grid, u64)>) {
	let across = (0..9).filter(|cell| cell % 3 < 2).map(|cell| (cell, cell + 1));
	let down = (0..6).map(|cell| (cell, cell + 3));
	for (a, b) in across.chain(down) {
		let mut next = *grid;
		next.swap(a, b);
		out.push((next, 1));
	}
}

fn h(grid: &Grid) -> u64 {
	let mut sum = 0;
	for (cell, &number) in grid.iter().enumerate() {
		let (cell, home) = (cell as i64, number as i64 - 1);
		sum += (cell / 3 - home / 3).abs() + (cell % 3 - home % 3).abs();
	}
	(sum as u64 + 1) / 2
}

fn main() {
	let start: Grid = [0; 9].map(|_| read());
	let is_goal = |grid: &Grid| *grid == [1, 2, 3, 4, 5, 6, 7, 8, 9];
	let path = astar([start], swaps, h, is_goal);
	println!("{}", path.unwrap().cost);
}
