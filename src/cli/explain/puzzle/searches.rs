//! Counts the expansions of A* and IDA* on one 8-puzzle.
use super::board::slid;
use astar_kit::idastar::{idastar, Puzzle};
use astar_kit::plain_astar::astar;
use astar_kit::plain_eight::Board;

/// Move `m ^ 1` undoes move `m`.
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

struct Sliding {
	board: Board,
	goal: Board,
}

impl Puzzle for Sliding {
	type Move = usize;

	fn h(&self) -> u64 {
		manhattan(&self.board, &self.goal)
	}

	fn is_goal(&self) -> bool {
		self.board == self.goal
	}

	fn moves(&self, last: Option<usize>, out: &mut Vec<usize>) {
		out.extend(
			(0..4).filter(|&m| last != Some(m ^ 1) && slid(self.board, LETTERS[m]).is_some()),
		);
	}

	fn make(&mut self, m: usize) -> u64 {
		self.board = slid(self.board, LETTERS[m]).expect("only legal moves are listed");
		1
	}

	fn unmake(&mut self, m: usize) {
		self.make(m ^ 1);
	}
}

/// A row for each search: its name, its h, the h of `start`, the moves and the expansions.
pub fn compare(start: Board, goal: Board) -> Vec<Vec<String>> {
	let row = |search: &str, (name, h): (&str, Heuristic), moves: u64, expanded: usize| {
		let figures = [h(&start, &goal), moves, expanded as u64].map(|figure| figure.to_string());
		[search, name].map(String::from).into_iter().chain(figures).collect()
	};
	let heuristics: [(&str, Heuristic); 3] =
		[("zero", |_, _| 0), ("misplaced", misplaced), ("manhattan", manhattan)];
	let mut rows = Vec::new();
	for named in heuristics {
		let mut expanded = 0;
		let slides = |&board: &Board, out: &mut Vec<(Board, u64)>| {
			expanded += 1;
			out.extend(LETTERS.iter().filter_map(|&letter| Some((slid(board, letter)?, 1))));
		};
		let path = astar([start], slides, |board| named.1(board, &goal), |&board| board == goal);
		rows.extend(path.map(|path| row("A*", named, path.cost, expanded)));
	}
	let plan = idastar(&mut Sliding { board: start, goal }, u64::MAX);
	rows.extend(plan.map(|plan| row("IDA*", heuristics[2], plan.cost, plan.expanded)));
	rows
}
