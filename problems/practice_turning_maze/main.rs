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

	let moves = |state: usize, _g: u64, out: &mut Frontier| {
		let (cell, heading) = (state / 4, state % 4);
		for ahead in neighbours(cell, size, &[HEADINGS[heading]]) {
			if map[ahead] != b'#' {
				out.push(ahead * 4 + heading, 1);
			}
		}
		out.push(turned(state, 1), turn);
		out.push(turned(state, 3), turn);
	};
	let states_of = |cell: usize| cell * 4..cell * 4 + 4;
	let mut search = DenseSearch::new(map.len() * 4);

	// States come in order of cost. One that is more expensive than G is on no cheapest route.
	let mut least_cost = u64::MAX;
	let moves_until_goal = |state: usize, g: u64, out: &mut Frontier| {
		if g <= least_cost {
			if state / 4 == goal {
				least_cost = g;
			}
			moves(state, g, out);
		}
	};
	let from_start = search.distances(states_of(start), moves_until_goal);
	if least_cost == u64::MAX {
		println!("-1");
		return;
	}

	// The search back from G expands only the states that are on a cheapest route.
	let mut is_on_route = vec![false; map.len()];
	let moves_on_route = |state: usize, g: u64, out: &mut Frontier| {
		if let Some(cost) = from_start.get(turned(state, 2)) {
			if cost + g == least_cost {
				is_on_route[state / 4] = true;
				moves(state, g, out);
			}
		}
	};
	search.distances(states_of(goal), moves_on_route);
	let cells = is_on_route.iter().filter(|&&is_on| is_on).count();
	println!("{} {}", least_cost, cells);
}
