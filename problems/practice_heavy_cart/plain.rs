//! State: a cell, and whether the next leg runs along a row. A move is a whole leg.
//! Heuristic: the Manhattan distance. Each cell costs at least 1, so no drive is cheaper.
use astar_kit::plain_astar::astar;
use astar_kit::plain_grid::{cell_after, manhattan, Cell};
use astar_kit::plain_input::{read, read_bytes};

type State = (Cell, bool);

fn main() {
	let (rows, cols): (usize, usize) = (read(), read());
	let (shortest, longest): (usize, usize) = (read(), read());
	let map: Vec<Vec<u8>> = (0..rows).map(|_| read_bytes()).collect();

	let goal = (rows - 1, cols - 1);
	let moves = |&(cell, along_row): &State, out: &mut Vec<(State, u64)>| {
		let steps = if along_row { [(0, -1), (0, 1)] } else { [(-1, 0), (1, 0)] };
		for step in steps {
			let mut next = cell;
			let mut cost = 0;
			for length in 1..=longest {
				next = match cell_after(next, (rows, cols), step) {
					Some(inside) => inside,
					None => break,
				};
				cost += (map[next.0][next.1] - b'0') as u64;
				if length >= shortest {
					out.push(((next, !along_row), cost));
				}
			}
		}
	};
	let h = |&(cell, _): &State| manhattan(cell, goal);
	let is_goal = |&(cell, _): &State| cell == goal;
	match astar([((0, 0), true), ((0, 0), false)], moves, h, is_goal) {
		Some(path) => println!("{}", path.cost),
		None => println!("-1"),
	}
}
