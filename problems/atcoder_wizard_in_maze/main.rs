//! AtCoder ABC176 D Wizard in Maze: find the fewest warps, when walking is free.
//!
//! Task: a step up, down, left or right is free. A warp to any floor cell in the 5×5 square around
//! the wizard costs 1.
//! Input: the first line has `H W` (up to 1000 each). The next two lines have the row and column of
//! the start and of the goal, counted from 1. They are different floor cells. Then come H rows of
//! `.` (floor) and `#` (wall).
//! Output: print the fewest warps, or `-1` if there is no route.
//! Time limit: 2 s.
//! Memory limit: 1024 MB.
//!
//! State: a cell. A move may enter a wall, but no move leaves one. So each cell is tested only once,
//! and not from each of the 24 cells around it.
//! Heuristic: none. Walking is free, so any distance on the map could overestimate. Every move costs
//! 0 or 1, so this is a 0-1 BFS.
use astar_kit::dense_astar::{neighbours, DenseSearch, Frontier, Size, Step, FOUR};
use astar_kit::scanner::Scanner;

/// The 5×5 square, without the cells that one free step reaches.
#[rustfmt::skip]
const WARPS: [Step; 20] = [
	(-2, -2), (-2, -1), (-2, 0), (-2, 1), (-2, 2),
	(-1, -2), (-1, -1),          (-1, 1), (-1, 2),
	( 0, -2),                             ( 0, 2),
	( 1, -2), ( 1, -1),          ( 1, 1), ( 1, 2),
	( 2, -2), ( 2, -1), ( 2, 0), ( 2, 1), ( 2, 2),
];

fn read_cell(input: &mut Scanner, (rows, cols): Size) -> usize {
	let r = input.int("a row", 1..=rows) - 1;
	let c = input.int("a column", 1..=cols) - 1;
	r * cols + c
}

fn main() {
	let mut input = Scanner::stdin();
	let size = input.grid_size_up_to(50_000_000);
	let start = read_cell(&mut input, size);
	let goal = read_cell(&mut input, size);
	let (map, []) = input.map(size, ".#", []);
	if map[start] == b'#' || map[goal] == b'#' {
		input.fail("expected the start and the goal on floor, found a wall");
	}
	input.finish();

	let moves = |cell: usize, _g: u64, out: &mut Frontier| {
		if map[cell] == b'.' {
			neighbours(cell, size, &FOUR).for_each(|next| out.push(next, 0));
			neighbours(cell, size, &WARPS).for_each(|next| out.push(next, 1));
		}
	};

	match DenseSearch::new(map.len()).distances([start], moves).get(goal) {
		Some(warps) => println!("{}", warps),
		None => println!("-1"),
	}
}
