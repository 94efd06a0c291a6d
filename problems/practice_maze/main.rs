//! Practice maze: the fewest moves across a 0/1 matrix.
//!
//! Task: walk from the top left to the bottom right, by moves up, down, left and right.
//! Input: `rows cols` (up to 1000 each), then the matrix as separate numbers: 0 free, 1 a wall.
//! Output: the fewest moves; `-1` if there is no way or either end is a wall.
//!
//! State: a cell.
//! Heuristic: Manhattan distance. A move changes one coordinate by one, so no route is shorter.
use astar_kit::grid_astar::{Grid, Moves};
use astar_kit::scanner::{Printer, Scanner};

fn main() {
	let mut input = Scanner::stdin();
	let (rows, cols) = input.grid_size();
	let map: Vec<u8> = input.matrix("a cell", (rows, cols), 0..=1);
	input.finish();

	let mut grid = Grid::new(rows, cols, Moves::Four, |r, c| map[r * cols + c] == 0);
	let moves = grid.distance((0, 0), (rows - 1, cols - 1));
	Printer::stdout().line(moves.map_or(-1, |moves| moves as i64));
}
