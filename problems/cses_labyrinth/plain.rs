//! State: a cell.
//! Heuristic: Manhattan distance. A move changes one coordinate by one, so no route is shorter.
use astar_kit::plain_grid::{manhattan, shortest_path, Cell, FOUR};
use astar_kit::plain_input::{read, read_bytes};

fn find(map: &[Vec<u8>], mark: u8) -> Cell {
	let r = map.iter().position(|row| row.contains(&mark)).unwrap();
	(r, map[r].iter().position(|&cell| cell == mark).unwrap())
}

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

	let (start, goal) = (find(&map, b'A'), find(&map, b'B'));
	let step_cost = |_, (r, c): Cell| if map[r][c] == b'#' { None } else { Some(1) };
	let h = |cell| manhattan(cell, goal);
	match shortest_path((rows, cols), &FOUR, start, goal, step_cost, h) {
		Some(route) => {
			let moves: String = route.cells.windows(2).map(|at| letter(at[0], at[1])).collect();
			println!("YES\n{}\n{}", route.cost, moves);
		}
		None => println!("NO"),
	}
}
