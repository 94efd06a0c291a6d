//! AtCoder ABC176 D Wizard in Maze: the fewest warps, where walking is free.
//!
//! Task: a step to a side cell is free. A warp to any floor cell in the 5×5 square around costs 1.
//! Input: `H W` (up to 1000 each); the start's row and column; the goal's; 1-based, different and
//! both on floor. Then H rows of `.` (floor) and `#` (wall).
//! Output: the fewest warps, or `-1`.
//! Time limit: 2 s.
//! Memory limit: 1024 MB.
//!
//! State: a cell.
//! Heuristic: 0, as walking is free and so any distance on the map could overestimate. A wall's is
//! `u64::MAX`, which the search remembers: that saves a test of the map at each of 24 moves.
use astar_kit::dense_astar::{neighbours, DenseSearch, Step, FOUR};
use astar_kit::scanner::{Printer, Scanner};

/// The 5×5 square, less the cells that walking reaches.
#[rustfmt::skip]
const WARPS: [Step; 20] = [
	(-2, -2), (-2, -1), (-2, 0), (-2, 1), (-2, 2),
	(-1, -2), (-1, -1),          (-1, 1), (-1, 2),
	( 0, -2),                             ( 0, 2),
	( 1, -2), ( 1, -1),          ( 1, 1), ( 1, 2),
	( 2, -2), ( 2, -1), ( 2, 0), ( 2, 1), ( 2, 2),
];

fn main() {
	let mut input = Scanner::stdin();
	let size @ (rows, cols) = input.grid_size_up_to(50_000_000);
	let mut cell =
		|| (input.int("a row", 1..=rows) - 1) * cols + input.int("a column", 1..=cols) - 1;
	let (start, goal) = (cell(), cell());
	let (map, []) = input.map(size, ".#", []);
	if map[start] == b'#' || map[goal] == b'#' {
		input.fail("expected the start and the goal on floor, found a wall");
	}
	input.finish();

	let mut search = DenseSearch::new(map.len());
	search.run(
		[start],
		|cell, _, out| {
			neighbours(cell, size, &FOUR).for_each(|next| out.push(next, 0));
			neighbours(cell, size, &WARPS).for_each(|next| out.push(next, 1));
		},
		|cell| if map[cell] == b'#' { u64::MAX } else { 0 },
		|cell| cell == goal,
	);
	Printer::stdout().line(search.cost(goal).map_or(-1, |warps| warps as i64));
}
