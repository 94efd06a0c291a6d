//! The bounds, and Dijkstra's algorithm that moves the cart one cell at a time.
use crate::common::maps::{Cell, Map, Rule};
use crate::common::textbook::heap_search;
use crate::problems::expected::{assert_lines, or_minus_one};
use crate::problems::tokens::Tokens;

/// The cart's cell, and the cell where its leg began. `None` is the end of the drive.
type State = Option<(Cell, Cell)>;

fn read(input: &str) -> (Map, usize, usize) {
	Tokens::read_all(input, |tokens| {
		let size = tokens.size(1000);
		let shortest = tokens.within(1..=10);
		let longest = tokens.within(shortest..=10);
		(Map::parse(&tokens.rows(size, "123456789", "").join("/")), shortest, longest)
	})
}

pub fn assert_in_bounds(input: &str) {
	read(input);
}

pub fn assert_right(input: &str, expected: &str) {
	let (map, shortest, longest) = read(input);
	let goal = (map.size().0 - 1, map.size().1 - 1);
	let length = |a: Cell, b: Cell| a.0.abs_diff(b.0) + a.1.abs_diff(b.1);
	let moves = |state: &State| {
		let (cell, leg_start) = state.unwrap();
		let driven = length(leg_start, cell);
		let mut next_states = Vec::new();
		if cell == goal && (driven == 0 || driven >= shortest) {
			next_states.push((None, 0));
		}
		for (next, cost) in map.steps(cell, Rule::Four) {
			let is_turn = next.0 != leg_start.0 && next.1 != leg_start.1;
			if is_turn && driven >= shortest {
				next_states.push((Some((next, cell)), cost));
			} else if !is_turn && length(leg_start, next) > driven && driven < longest {
				next_states.push((Some((next, leg_start)), cost));
			}
		}
		next_states
	};
	let start = Some(((0, 0), (0, 0)));
	assert_lines(expected, [or_minus_one(heap_search(start, moves, |_| 0, &None))]);
}
