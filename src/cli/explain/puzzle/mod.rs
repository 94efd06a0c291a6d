//! `explain puzzle`: an 8-puzzle's parity and solution, and what each heuristic saves.
mod board;
mod searches;

use crate::args::Args;
use crate::console::{emit, table, Stop};
use astar_kit::plain_eight::{solve, Board};

const GOAL: Board = [1, 2, 3, 4, 5, 6, 7, 8, 0];

pub fn explain(args: &Args) -> Result<(), Stop> {
	let words: Vec<_> = args.positional.iter().map(|word| word.to_string_lossy()).collect();
	let start = board::read(&words.join(" "))
		.map_err(|cause| format!("The board is not valid. {cause}"))?;
	let goal = args.get("--to").map(|text| board::read(&text.to_string_lossy())).transpose();
	let goal = goal
		.map_err(|cause| format!("The board after --to is not valid. {cause}"))?
		.unwrap_or(GOAL);

	let parity = |board: &Board| {
		let count = board::inversions(board);
		format!("{count} ({})", ["even", "odd"][count % 2])
	};
	let pairs = format!("{} in the board, {} in the goal", parity(&start), parity(&goal));
	let text = format!("pairs of tiles out of order: {pairs}\n");
	let Some(moves) = solve(&start, &goal) else {
		return emit(
			&(text + "parity: different, and no move changes it, so there is no solution\n"),
		);
	};
	let letters = if moves.is_empty() { String::new() } else { format!(" ({moves})") };
	let heading = ["search", "h", "h of the board", "moves", "expanded"].map(String::from).to_vec();
	let rows = [vec![heading], searches::compare(start, goal)].concat();
	emit(&format!(
		"{text}parity: the same, so it can be solved\nmoves of the blank: {}{letters}\n{}\n{}",
		moves.len(),
		board::film(start, &moves),
		table(&rows),
	))
}
