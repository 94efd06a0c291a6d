//! State: a cell.
//! Heuristic: Manhattan distance. A move changes one coordinate by one, so no route is shorter.
use astar_kit::plain_grid::{manhattan, shortest_path, Cell, FOUR};
use astar_kit::plain_input::{read, read_vec};

fn main() {
	let (rows, cols): (usize, usize) = (read(), read());
	let map: Vec<Vec<u8>> = (0..rows).map(|_| read_vec(cols)).collect();

	let (start, goal) = ((0, 0), (rows - 1, cols - 1));
	let step_cost = |_, (r, c): Cell| if map[r][c] == 0 { Some(1) } else { None };
	let h = |cell| manhattan(cell, goal);
	match shortest_path((rows, cols), &FOUR, start, goal, step_cost, h) {
		// No step enters the start, so it needs a test of its own.
		Some(route) if map[0][0] == 0 => println!("{}", route.cost),
		_ => println!("-1"),
	}
}
