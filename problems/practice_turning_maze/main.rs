//! Practice turning maze: find the cheapest drive when turns have a cost.
//!
//! Task: go from S to G. You may face any direction at the start. A step ahead costs 1, and a
//! quarter turn costs `turn`. Also count the cells that lie on at least one cheapest route.
//! Input: the first line has `rows cols turn` (up to 500, 500 and 10^6), and `turn` may be 0. Then
//! come the rows of `.` (floor), `#` (wall), one `S` and one `G`.
//! Output: print `-1` if there is no route. Otherwise print the least cost and the number of cells
//! on one line. S and G are counted.
//!
//! State: a cell and a heading. A second search drives back from G. A state is on a cheapest route
//! if its cost from S, plus the cost from G of the opposite heading, is the least cost.
//! Heuristic: 0. The second search needs the first one's costs for many states, not for one route.
use astar_kit::dense_astar::{neighbours, DenseSearch, Frontier, Step};
use astar_kit::scanner::Scanner;

/// The headings in clockwise order. A state is `cell * 4 + heading`.
const HEADINGS: [Step; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// Returns the state after some quarter turns to the right.
fn turned(state: usize, quarters: usize) -> usize {
	state / 4 * 4 + (state + quarters) % 4
}

fn main() {
	let mut input = Scanner::stdin();
	let size = input.grid_size_up_to(10_000_000);
	let turn = input.int("the cost of a turn", 0..=1_000_000_000);
	let (map, [start, goal]) = input.map(size, ".#SG", *b"SG");
	input.finish();

	let moves = |state: usize, _g: u64, out: &mut Frontier<_>| {
		let (cell, heading) = (state / 4, state % 4);
		for ahead in neighbours(cell, size, &[HEADINGS[heading]]) {
			if map[ahead] != b'#' {
				out.push(ahead * 4 + heading, 1);
			}
		}
		out.push(turned(state, 1), turn);
		out.push(turned(state, 3), turn);
	};
	let h = |_state: usize| 0;
	let is_goal = |state: usize| state / 4 == goal;
	let states_of = |cell: usize| cell * 4..cell * 4 + 4;

	let mut from_start = DenseSearch::new(map.len() * 4);
	let least_cost = match from_start.run(states_of(start), moves, h, is_goal) {
		Some(end) => from_start.cost(end).expect("the goal has a cost"),
		None => {
			println!("-1");
			return;
		}
	};

	// The search back from G expands only the states that are on a cheapest route.
	let mut is_on_route = vec![false; map.len()];
	let moves_on_route = |state: usize, g: u64, out: &mut Frontier<_>| {
		if let Some(cost) = from_start.cost(turned(state, 2)) {
			if cost + g == least_cost {
				is_on_route[state / 4] = true;
				moves(state, g, out);
			}
		}
	};
	DenseSearch::new(map.len() * 4).run(states_of(goal), moves_on_route, h, |_state| false);
	let cells = is_on_route.iter().filter(|&&is_on| is_on).count();
	println!("{} {}", least_cost, cells);
}
