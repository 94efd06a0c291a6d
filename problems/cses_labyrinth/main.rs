//! CSES 1193 Labyrinth: find a shortest route through a maze, and print its moves.
//!
//! Task: go from A to B by moves up, down, left and right. The map may have no border of walls.
//! Input: the first line has `n m` (up to 1000 each). Then come n rows of `.` (floor), `#` (wall),
//! one `A` and one `B`.
//! Output: print `NO` if there is no route. Otherwise print three lines: `YES`, the number of moves,
//! and any shortest route as the letters `LRUD`.
//! Time limit: 1 s.
//! Memory limit: 512 MB.
//!
//! State: a cell.
//! Heuristic: the Manhattan distance. A move changes one coordinate by 1, so no route is shorter.
use astar_kit::grid_astar::{Grid, Moves};
use astar_kit::scanner::Scanner;

fn main() {
	let mut input = Scanner::stdin();
	let (rows, cols) = input.grid_size();
	let (map, ends) = input.map((rows, cols), ".#AB", *b"AB");
	input.finish();

	let [start, goal] = ends.map(|cell| (cell / cols, cell % cols));
	let is_free = |r: usize, c: usize| map[r * cols + c] != b'#';
	let mut grid = Grid::new(rows, cols, Moves::Four, is_free);
	match grid.path(start, goal) {
		Some(path) => println!("YES\n{}\n{}", path.cost, path.letters()),
		None => println!("NO"),
	}
}
