//! Practice maze: find the fewest moves across a matrix of zeros and ones.
//!
//! Task: go from the top left to the bottom right by moves up, down, left and right.
//! Input: the first line has `rows cols` (up to 1000 each). Then comes the matrix, as separate
//! numbers. A free cell is 0, and a wall is 1.
//! Output: print the fewest moves. Print `-1` if there is no route, or if an end is a wall.
//!
//! State: a cell.
//! Heuristic: the Manhattan distance. A move changes one coordinate by 1, so no route is shorter.
use astar_kit::grid_astar::{Grid, Moves};
use astar_kit::scanner::Scanner;

fn main() {
	let mut input = Scanner::stdin();
	let (rows, cols) = input.grid_size();
	let map: Vec<u8> = input.matrix("a cell", (rows, cols), 0..=1);
	input.finish();

	let is_free = |r: usize, c: usize| map[r * cols + c] == 0;
	let mut grid = Grid::new(rows, cols, Moves::Four, is_free);
	match grid.distance((0, 0), (rows - 1, cols - 1)) {
		Some(moves) => println!("{}", moves),
		None => println!("-1"),
	}
}
