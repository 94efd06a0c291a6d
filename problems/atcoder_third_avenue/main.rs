//! AtCoder ABC184 E Third Avenue: a maze with teleporters.
//!
//! Task: a step to a side cell costs 1, and so does a jump from a letter to any cell with the same
//! letter. Get from S to G.
//! Input: `H W` (up to 2000 each); H rows of `.`, `#` (wall), one `S`, one `G`, and `a` to `z`.
//! Output: the least cost, or `-1`.
//!
//! State: a cell. A letter's jumps are listed only the first time, which is the cheapest.
//! Heuristic: a route either walks all the way, which takes the Manhattan distance, or jumps and
//! then walks from some letter. Take the less: Manhattan, or 1 plus that of the letter nearest G.
use astar_kit::dense_astar::{neighbours, DenseSearch, FOUR};
use astar_kit::scanner::{Printer, Scanner};

fn main() {
	let mut input = Scanner::stdin();
	let (rows, cols) = input.grid_size_up_to(50_000_000);
	let (map, [start, goal]) = input.map((rows, cols), ".#SGabcdefghijklmnopqrstuvwxyz", *b"SG");
	input.finish();

	let (goal_row, goal_col) = ((goal / cols) as i64, (goal % cols) as i64);
	let to_goal = |cell: usize| {
		(((cell / cols) as i64 - goal_row).abs() + ((cell % cols) as i64 - goal_col).abs()) as u64
	};
	let (mut portals, mut by_jump) = (vec![Vec::new(); 256], u64::MAX);
	for cell in (0..map.len()).filter(|&cell| map[cell].is_ascii_lowercase()) {
		portals[map[cell] as usize].push(cell as u32);
		by_jump = by_jump.min(1 + to_goal(cell));
	}
	let mut search = DenseSearch::new(map.len());
	search.run(
		[start],
		|cell, _, out| {
			for next in neighbours(cell, (rows, cols), &FOUR) {
				if map[next] != b'#' {
					out.push(next, 1);
				}
			}
			if map[cell].is_ascii_lowercase() {
				portals[map[cell] as usize].drain(..).for_each(|next| out.push(next as usize, 1));
			}
		},
		|cell| to_goal(cell).min(by_jump),
		|cell| cell == goal,
	);
	Printer::stdout().line(search.cost(goal).map_or(-1, |cost| cost as i64));
}
