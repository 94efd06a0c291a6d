//! State: a square.
//! Heuristic: a third of the Manhattan distance, as a jump covers three squares of it.
use astar_kit::plain_grid::{manhattan, shortest_path, Cell, KNIGHT};
use astar_kit::plain_input::{read, try_read};

fn square(name: &str) -> Cell {
	let name = name.as_bytes();
	((name[0] - b'a') as usize, (name[1] - b'1') as usize)
}

fn main() {
	while let Some(from) = try_read::<String>() {
		let to: String = read();
		let (start, goal) = (square(&from), square(&to));
		let h = |cell| manhattan(cell, goal) / 3;
		let route = shortest_path((8, 8), &KNIGHT, start, goal, |_, _| Some(1), h).unwrap();
		println!("To get from {} to {} takes {} knight moves.", from, to, route.cost);
	}
}
