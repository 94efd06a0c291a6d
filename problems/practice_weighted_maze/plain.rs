//! State: a cell.
//! Heuristic: Manhattan distance times the cheapest cell. At least that many cells remain to be
//! entered, and none costs less. Manhattan alone would overestimate where cells cost 0.
use astar_kit::plain_grid::{manhattan, shortest_path, Cell, FOUR};
use astar_kit::plain_input::{read, read_vec};

fn main() {
	let (rows, cols): (usize, usize) = (read(), read());
	let map: Vec<Vec<i64>> = (0..rows).map(|_| read_vec(cols)).collect();

	let (start, goal) = ((0, 0), (rows - 1, cols - 1));
	let cheapest = *map.iter().flatten().filter(|&&cost| cost >= 0).min().unwrap_or(&0) as u64;
	let step_cost = |_, (r, c): Cell| if map[r][c] < 0 { None } else { Some(map[r][c] as u64) };
	let h = |cell| manhattan(cell, goal) * cheapest;
	match shortest_path((rows, cols), &FOUR, start, goal, step_cost, h) {
		// No step enters the start, so it needs a test of its own.
		Some(route) if map[0][0] >= 0 => println!("{}", route.cost),
		_ => println!("-1"),
	}
}
