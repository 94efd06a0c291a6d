//! Practice grid queries: find many shortest routes on one map, with three kinds of move.
//!
//! Task: the moves `4` are steps up, down, left and right. The moves `8` are those of a chess king.
//! Each costs 1, and a diagonal may pass between two walls. With `octile`, a diagonal costs √2, and
//! both cells beside it must be free.
//! Input: the first line has `rows cols moves`, and the sides are up to 1024. Then come the rows of
//! `.` (floor) and `#` (wall), and a line with `q`. Each of the next q lines has a query
//! `r1 c1 r2 c2`. Rows and columns are counted from 0.
//! Output: print the length for each query on its own line, with six decimal places for `octile`.
//! Print `-1` if there is no route, or if an end is a wall.
//!
//! State: a cell.
//! Heuristic: the length on an empty map, which is the Manhattan, Chebyshev or octile distance.
//! Walls can only make a route longer.
use astar_kit::grid_astar::{Grid, Moves};
use astar_kit::jps::JumpGrid;
use astar_kit::scanner::Scanner;
use std::fmt::Write;

enum Rule {
	UnitCost(Moves),
	Octile,
}

fn read_cell(input: &mut Scanner, rows: usize, cols: usize) -> (usize, usize) {
	let r = input.int("a row", 0..=rows - 1);
	let c = input.int("a column", 0..=cols - 1);
	(r, c)
}

fn main() {
	let mut input = Scanner::stdin();
	let (rows, cols) = input.grid_size();
	let rule = input.parse("the moves (4, 8 or octile)", |word| match word {
		"4" => Some(Rule::UnitCost(Moves::Four)),
		"8" => Some(Rule::UnitCost(Moves::Eight)),
		"octile" => Some(Rule::Octile),
		_ => None,
	});
	let (map, []) = input.map((rows, cols), ".#", []);
	let count = input.int("the number of queries", 0..=1_000_000);
	let mut queries = Vec::with_capacity(count);
	for _ in 0..count {
		let start = read_cell(&mut input, rows, cols);
		let goal = read_cell(&mut input, rows, cols);
		queries.push((start, goal));
	}
	input.finish();

	let is_free = move |r: usize, c: usize| map[r * cols + c] == b'.';
	let mut out = String::new();
	match rule {
		Rule::UnitCost(moves) => {
			let mut grid = Grid::new(rows, cols, moves, is_free);
			for (start, goal) in queries {
				match grid.distance(start, goal) {
					Some(steps) => writeln!(out, "{}", steps).unwrap(),
					None => writeln!(out, "-1").unwrap(),
				}
			}
		}
		Rule::Octile => {
			let mut grid = JumpGrid::new(rows, cols, is_free);
			for (start, goal) in queries {
				match grid.distance(start, goal) {
					Some(length) => writeln!(out, "{:.6}", length).unwrap(),
					None => writeln!(out, "-1").unwrap(),
				}
			}
		}
	}
	print!("{}", out);
}
