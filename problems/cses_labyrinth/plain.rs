//! State: a cell.
//! Heuristic: Manhattan distance. A move changes one coordinate by one, so no route is shorter.
use astar_kit::plain_grid::{find_cell, manhattan, shortest_path, Cell, FOUR};
use astar_kit::plain_input::{read, read_bytes};

fn letter(from: Cell, to: Cell) -> char {
	if to.0 < from.0 {
		'U'
	} else if to.0 > from.0 {
		'D'
	} else if to.1 < from.1 {
		'L'
	} else {
		'R'
	}
}

fn main() {
	let (rows, cols): (usize, usize) = (read(), read());
	let map: Vec<Vec<u8>> = (0..rows).map(|_| read_bytes()).collect();

	let start = find_cell(&map, b'A').unwrap();
	let goal = find_cell(&map, b'B').unwrap();
	let step_cost = |_, (r, c): Cell| if map[r][c] == b'#' { None } else { Some(1) };
	let h = |cell| manhattan(cell, goal);
	match shortest_path((rows, cols), &FOUR, start, goal, step_cost, h) {
		Some(route) => {
			let moves: String =
				route.cells.windows(2).map(|pair| letter(pair[0], pair[1])).collect();
			println!("YES\n{}\n{}", route.cost, moves);
		}
		None => println!("NO"),
	}
}
