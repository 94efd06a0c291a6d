//! State: a cell.
//! Heuristic: 0. Walking is free, so any distance on the map could overestimate.
use astar_kit::plain_grid::{manhattan, shortest_path, Cell, Step};
use astar_kit::plain_input::{read, read_bytes};

fn read_cell() -> Cell {
	(read::<usize>() - 1, read::<usize>() - 1)
}

fn main() {
	let (rows, cols): (usize, usize) = (read(), read());
	let (start, goal) = (read_cell(), read_cell());
	let map: Vec<Vec<u8>> = (0..rows).map(|_| read_bytes()).collect();

	let square: Vec<Step> = (0..25).map(|i| (i / 5 - 2, i % 5 - 2)).collect();
	let step_cost = |from, to: Cell| match map[to.0][to.1] {
		b'#' => None,
		_ if manhattan(from, to) == 1 => Some(0),
		_ => Some(1),
	};
	match shortest_path((rows, cols), &square, start, goal, step_cost, |_| 0) {
		Some(route) => println!("{}", route.cost),
		None => println!("-1"),
	}
}
