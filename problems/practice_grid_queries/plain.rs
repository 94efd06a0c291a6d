//! State: a cell. Costs are whole numbers, so a step is scaled to 10^12.
//! Heuristic: the length on an empty map, where each diagonal takes the place of two steps.
use astar_kit::plain_grid::{chebyshev, manhattan, shortest_path, Cell, FOUR, KING};
use astar_kit::plain_input::{read, read_bytes};

const STEP: u64 = 1_000_000_000_000;
const ROOT_TWO: u64 = 1_414_213_562_373;

fn main() {
	let (rows, cols, moves): (usize, usize, String) = (read(), read(), read());
	let map: Vec<Vec<u8>> = (0..rows).map(|_| read_bytes()).collect();
	let (steps, diagonal) = match moves.as_str() {
		"4" => (&FOUR[..], 2 * STEP),
		"8" => (&KING[..], STEP),
		_ => (&KING[..], ROOT_TWO),
	};
	let is_free = |(r, c): Cell| map[r][c] == b'.';
	let on_empty_map = |a: Cell, b: Cell| {
		let diagonals = manhattan(a, b) - chebyshev(a, b);
		diagonals * diagonal + (chebyshev(a, b) - diagonals) * STEP
	};
	let step_cost = |from: Cell, to: Cell| {
		let sides_free = is_free((from.0, to.1)) && is_free((to.0, from.1));
		if is_free(to) && (sides_free || moves == "8") {
			Some(on_empty_map(from, to))
		} else {
			None
		}
	};

	let queries: usize = read();
	for _ in 0..queries {
		let (start, goal): (Cell, Cell) = ((read(), read()), (read(), read()));
		let h = |cell| on_empty_map(cell, goal);
		match shortest_path((rows, cols), steps, start, goal, step_cost, h) {
			Some(route) if is_free(start) => {
				let decimals = if moves == "octile" { 6 } else { 0 };
				println!("{:.*}", decimals, route.cost as f64 / STEP as f64);
			}
			_ => println!("-1"),
		}
	}
}
