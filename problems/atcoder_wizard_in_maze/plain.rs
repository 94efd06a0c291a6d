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

	let mut square: Vec<Step> = Vec::new();
	for dr in -2..=2 {
		for dc in -2..=2 {
			square.push((dr, dc));
		}
	}
	let step_cost = |from: Cell, to: Cell| {
		if map[to.0][to.1] == b'#' {
			None
		} else if manhattan(from, to) == 1 {
			Some(0)
		} else {
			Some(1)
		}
	};
	let h = |_cell: Cell| 0;
	match shortest_path((rows, cols), &square, start, goal, step_cost, h) {
		Some(route) => println!("{}", route.cost),
		None => println!("-1"),
	}
}
