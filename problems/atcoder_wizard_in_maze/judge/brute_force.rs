//! The bounds, and Dijkstra's algorithm that looks at every floor cell for each move.
use crate::common::maps::{cells_with, Cell};
use crate::common::textbook::heap_search;
use crate::problems::expected::{assert_lines, or_minus_one};
use crate::problems::tokens::Tokens;

/// The floor cells, the start and the goal.
fn read(input: &str) -> (Vec<Cell>, Cell, Cell) {
	Tokens::read_all(input, |tokens| {
		let size = tokens.size(1000);
		let start = tokens.cell(size, 1);
		let goal = tokens.cell(size, 1);
		(cells_with(&tokens.rows(size, ".#", ""), b'.'), start, goal)
	})
}

pub fn assert_in_bounds(input: &str) {
	let (floor, start, goal) = read(input);
	assert!(start != goal && floor.contains(&start) && floor.contains(&goal));
}

pub fn assert_right(input: &str, expected: &str) {
	let (floor, start, goal) = read(input);
	let moves = |from: &Cell| {
		let gaps = floor.iter().map(|&to| (to, from.0.abs_diff(to.0), from.1.abs_diff(to.1)));
		let near = gaps.filter(|&(_, rows, cols)| rows <= 2 && cols <= 2);
		near.map(|(to, rows, cols)| (to, u64::from(rows + cols != 1))).collect()
	};
	assert_lines(expected, [or_minus_one(heap_search(start, moves, |_| 0, &goal))]);
}
