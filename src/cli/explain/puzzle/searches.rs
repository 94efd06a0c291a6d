//! Counts the expansions of A* and IDA* on one 8-puzzle.
use super::board::slid;
use astar_kit::plain_astar::astar;
use astar_kit::plain_eight::Board;
use astar_kit::plain_idastar::idastar;
use std::cell::Cell;

const LETTERS: [char; 4] = ['U', 'D', 'L', 'R'];

/// Takes the board and the goal.
type Heuristic = fn(&Board, &Board) -> u64;

fn misplaced(board: &Board, goal: &Board) -> u64 {
	board.iter().zip(goal).filter(|&(tile, home)| tile != home && *tile != 0).count() as u64
}

fn manhattan(board: &Board, goal: &Board) -> u64 {
	let steps = |cell: usize| {
		let home =
			goal.iter().position(|&tile| tile == board[cell]).expect("the tiles are the same");
		((cell / 3).abs_diff(home / 3) + (cell % 3).abs_diff(home % 3)) as u64
	};
	(0..9).filter(|&cell| board[cell] != 0).map(steps).sum()
}

/// A row for each search: its name, its h, the h of `start`, the moves and the expansions.
pub fn compare(start: Board, goal: Board) -> Vec<Vec<String>> {
	let row = |search: &str, (name, h): (&str, Heuristic), moves: u64, expanded: usize| {
		let figures = [h(&start, &goal), moves, expanded as u64].map(|figure| figure.to_string());
		[search, name].map(String::from).into_iter().chain(figures).collect()
	};
	let heuristics: [(&str, Heuristic); 3] =
		[("zero", |_, _| 0), ("misplaced", misplaced), ("manhattan", manhattan)];
	let expanded = Cell::new(0);
	let slides = |&board: &Board, out: &mut Vec<(Board, u64)>| {
		expanded.set(expanded.get() + 1);
		out.extend(LETTERS.iter().filter_map(|&letter| Some((slid(board, letter)?, 1))));
	};
	let is_goal = |&board: &Board| board == goal;
	let mut rows = Vec::new();
	for named in heuristics {
		let path = astar([start], slides, |board| named.1(board, &goal), is_goal);
		rows.extend(path.map(|path| row("A*", named, path.cost, expanded.take())));
	}
	let plan = idastar(start, slides, |board| manhattan(board, &goal), is_goal, u64::MAX);
	rows.extend(plan.map(|plan| row("IDA*", heuristics[2], plan.cost, expanded.take())));
	rows
}
