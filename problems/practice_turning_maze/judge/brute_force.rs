//! The bounds, and one search for each cell: the cheapest drive that passes through it.
use crate::common::maps::{cells_with, Cell, Map, Rule};
use crate::common::textbook::heap_search;
use crate::problems::tokens::Tokens;

#[derive(Clone, Hash, PartialEq, Eq, PartialOrd, Ord)]
enum State {
	Driving { at: Cell, before: Cell, has_passed: bool },
	Arrived,
}

fn read(input: &str) -> (Vec<String>, u64) {
	Tokens::read_all(input, |tokens| {
		let size = tokens.size(500);
		let turn = tokens.within(0..=1_000_000);
		(tokens.rows(size, ".#", "SG"), turn)
	})
}

fn quarter_turns(before: Cell, at: Cell, to: Cell) -> u64 {
	if before == to {
		2
	} else if before != at && before.0 != to.0 && before.1 != to.1 {
		1
	} else {
		0
	}
}

/// The least cost of a drive that passes `via`.
fn drive(rows: &[String], turn: u64, via: Cell) -> Option<u128> {
	let map = Map::floor_of(rows);
	let [start, goal] = b"SG".map(|mark| cells_with(rows, mark)[0]);
	let moves = |state: &State| {
		let mut moves = Vec::new();
		if let State::Driving { at, before, has_passed } = *state {
			for (to, _) in map.steps(at, Rule::Four) {
				let next =
					State::Driving { at: to, before: at, has_passed: has_passed || to == via };
				moves.push((next, 1 + turn * quarter_turns(before, at, to)));
			}
			if at == goal && has_passed {
				moves.push((State::Arrived, 0));
			}
		}
		moves
	};
	let first = State::Driving { at: start, before: start, has_passed: via == start };
	heap_search(first, moves, |_| 0, &State::Arrived)
}

pub fn assert_in_bounds(input: &str) {
	read(input);
}

pub fn assert_right(input: &str, expected: &str) {
	let (rows, turn) = read(input);
	let cells = b".SG".iter().flat_map(|&mark| cells_with(&rows, mark));
	let costs: Vec<u128> = cells.filter_map(|via| drive(&rows, turn, via)).collect();
	let answer = match costs.iter().min() {
		Some(best) => format!("{best} {}", costs.iter().filter(|&cost| cost == best).count()),
		None => "-1".to_string(),
	};
	assert_eq!(expected.trim(), answer);
}
