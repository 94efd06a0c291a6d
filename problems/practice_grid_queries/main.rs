//! Practice grid queries: many shortest routes on one map, under three kinds of move.
//!
//! Task: `4` allows steps up, down, left and right. `8` allows a king's moves at cost 1, even
//! between two walls. `octile` allows a diagonal at cost √2 where both side cells are free.
//! Input: `rows cols moves` (up to 1024×1024); the rows in `.` and `#`; `q`; then q lines
//! `r1 c1 r2 c2`, 0-based.
//! Output: a length a line, with six decimals for `octile`; `-1` for no way or an end on a wall.
//!
//! State: a cell.
//! Heuristic: the length on an empty map (Manhattan, Chebyshev or octile). Walls only add to it.
use astar_kit::grid_astar::{Grid, Moves};
use astar_kit::jps::JumpGrid;
use astar_kit::scanner::{Printer, Scanner};

fn main() {
	let mut input = Scanner::stdin();
	let (rows, cols) = input.grid_size();
	let unit_moves = input.parse("the moves (4, 8 or octile)", |word| match word {
		"4" => Some(Some(Moves::Four)),
		"8" => Some(Some(Moves::Eight)),
		"octile" => Some(None),
		_ => None,
	});
	let (map, []) = input.map((rows, cols), ".#", []);
	let count = input.int("the number of queries", 0..=1_000_000);
	let mut cell = || (input.int("a row", 0..=rows - 1), input.int("a column", 0..=cols - 1));
	let queries: Vec<_> = (0..count).map(|_| (cell(), cell())).collect();
	input.finish();

	let is_free = move |r: usize, c: usize| map[r * cols + c] == b'.';
	let mut out = Printer::stdout();
	if let Some(moves) = unit_moves {
		let mut grid = Grid::new(rows, cols, moves, is_free);
		for (start, goal) in queries {
			out.line(grid.distance(start, goal).map_or(-1, |steps| steps as i64));
		}
	} else {
		let mut grid = JumpGrid::new(rows, cols, is_free);
		for (start, goal) in queries {
			match grid.distance(start, goal) {
				Some(length) => out.line(format_args!("{:.6}", length)),
				None => out.line(-1),
			}
		}
	}
}
