//! CSES 1193 Labyrinth: a shortest route through a maze, with its moves.
//!
//! Task: get from A to B by moves up, down, left and right. The map need not have a border.
//! Input: `n m` (up to 1000 each), then n rows of `.` (floor), `#` (wall), one `A` and one `B`.
//! Output: `NO`; or `YES`, the length, and any shortest route in `LRUD`, a line each.
//! Time limit: 1 s.
//! Memory limit: 512 MB.
//!
//! State: a cell.
//! Heuristic: Manhattan distance. A move changes one coordinate by one, so no route is shorter.
use astar_kit::grid_astar::{Grid, Moves};
use astar_kit::scanner::{Printer, Scanner};

fn main() {
	let mut input = Scanner::stdin();
	let (rows, cols) = input.grid_size();
	let (map, ends) = input.map((rows, cols), ".#AB", *b"AB");
	input.finish();

	let [start, goal] = ends.map(|cell| (cell / cols, cell % cols));
	let mut grid = Grid::new(rows, cols, Moves::Four, |r, c| map[r * cols + c] != b'#');
	let mut out = Printer::stdout();
	match grid.path(start, goal) {
		Some(path) => out.line(format_args!("YES\n{}\n{}", path.cost, path.letters())),
		None => out.line("NO"),
	}
}
