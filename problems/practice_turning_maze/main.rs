//! Practice turning maze: the cheapest drive where turns cost, and the cells on any such drive.
//!
//! Task: go from S to G, starting to face any side. A step ahead costs 1, and a quarter turn
//! costs `turn`.
//! Input: `rows cols turn` (up to 500, 500 and 10^6; turn may be 0); the rows in `.`, `#` (wall),
//! one `S` and one `G`.
//! Output: `-1`; or the least cost, and how many cells lie on at least one route of that cost, S
//! and G included, on one line.
//!
//! State: a cell times four, plus a heading. A state is on a best route if its cost from S and the
//! cost from G of its about-face add up to the best.
//! Heuristic: 0, as the second search needs the first one's cost of every state, not of one route.
use astar_kit::dense_astar::{neighbours, DenseSearch, Frontier, FOUR};
use astar_kit::scanner::{Printer, Scanner};

fn main() {
	let mut input = Scanner::stdin();
	let size = input.grid_size_up_to(10_000_000);
	let turn = input.int("the cost of a turn", 0..=1_000_000_000);
	let (map, [start, goal]) = input.map(size, ".#SG", *b"SG");
	input.finish();

	// In `FOUR`, heading ^ 1 is the about-face, so ^ 2 and ^ 3 are the quarter turns.
	let moves = |state: usize, out: &mut Frontier<_>| {
		let heading = state % 4;
		for ahead in
			neighbours(state / 4, size, &FOUR[heading..=heading]).filter(|&cell| map[cell] != b'#')
		{
			out.push(ahead * 4 + heading, 1);
		}
		out.push(state ^ 2, turn);
		out.push(state ^ 3, turn);
	};
	let (headings, h) = (|cell: usize| cell * 4..cell * 4 + 4, |_| 0);
	let mut there = DenseSearch::new(map.len() * 4);
	let end =
		there.run(headings(start), |state, _, out| moves(state, out), h, |state| state / 4 == goal);
	let best = match end.and_then(|end| there.cost(end)) {
		Some(best) => best,
		None => return Printer::stdout().line(-1),
	};

	let mut on_route = vec![false; map.len()];
	DenseSearch::new(map.len() * 4).run(
		headings(goal),
		|state, g, out| {
			if there.cost(state ^ 1).map(|cost| cost + g) == Some(best) {
				on_route[state / 4] = true;
				moves(state, out);
			}
		},
		h,
		|_| false,
	);
	let cells = on_route.iter().filter(|&&is_on| is_on).count();
	Printer::stdout().line(format_args!("{} {}", best, cells));
}
