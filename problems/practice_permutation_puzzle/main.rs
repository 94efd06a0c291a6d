//! Practice permutation puzzle: solve many boards of a puzzle such as the 2×2×2 cube.
//!
//! Task: a board is a word of n letters, which may repeat. A move is a permutation p of 0 to n − 1.
//! After the move, cell i holds what cell p[i] held. The inverse of a move need not be a move.
//! Input: the first line has `n m limit q` (1 to 24, 1 to 18, 0 to 30, and up to 500). Then come
//! the goal, m moves and q boards. Let d be half the limit, rounded up. At most 10^5 boards are
//! within d moves of any one board, in either direction.
//! Output: print the fewest moves from each board to the goal, on its own line. Print `-1` if that
//! takes more than `limit` moves, or cannot be done.
//!
//! State: the board. A backward move is the inverse permutation.
//! Heuristic: none. The search runs from both ends, and all the queries share the goal's side.
use astar_kit::bidirectional::Bidirectional;
use astar_kit::scanner::{refuse, Scanner};
use std::cell::Cell;
use std::fmt::Write;

const MAX_CELLS: usize = 24;
/// The search may store every board that it makes. This limit keeps its memory below 1 GB.
const MAX_BOARDS_IN_A_QUERY: usize = 10_000_000;
/// All the queries together reach this limit within seconds.
const MAX_BOARDS_IN_ALL: usize = 80_000_000;

/// The cells after the first n hold 0, and no move changes them.
type Board = [u8; MAX_CELLS];
type Permutation = [u8; MAX_CELLS];

fn read_board(input: &mut Scanner, n: usize) -> Board {
	input.parse(format!("a word of {} letters", n), |word| {
		if word.len() != n || !word.is_ascii() {
			return None;
		}
		let mut board = [0; MAX_CELLS];
		board[..n].copy_from_slice(word.as_bytes());
		Some(board)
	})
}

fn read_move(input: &mut Scanner, n: usize) -> Permutation {
	let mut cells = input.distinct("a cell of a move", n, 0..=n as u8 - 1);
	cells.extend(n as u8..MAX_CELLS as u8);
	let mut permutation = [0; MAX_CELLS];
	permutation.copy_from_slice(&cells);
	permutation
}

fn inverse(permutation: &Permutation) -> Permutation {
	let mut inverse = [0; MAX_CELLS];
	for (to, &from) in permutation.iter().enumerate() {
		inverse[from as usize] = to as u8;
	}
	inverse
}

fn sorted(mut board: Board) -> Board {
	board.sort_unstable();
	board
}

fn main() {
	let mut input = Scanner::stdin();
	let n = input.int("the number of cells", 1..=MAX_CELLS);
	let m = input.int("the number of moves", 1..=180);
	let limit = input.int("the limit", 0..=300);
	let queries = input.int("the number of boards", 0..=100_000);
	let goal = read_board(&mut input, n);
	let moves: Vec<Permutation> = (0..m).map(|_| read_move(&mut input, n)).collect();
	let starts: Vec<Board> = (0..queries).map(|_| read_board(&mut input, n)).collect();
	input.finish();

	let made_in_query = Cell::new(0);
	let made_in_all = Cell::new(0);
	let apply_each = |permutations: &[Permutation], board: &Board, out: &mut Vec<(Board, ())>| {
		for permutation in permutations {
			out.push((permutation.map(|from| board[from as usize]), ()));
		}
		made_in_query.set(made_in_query.get() + m);
		made_in_all.set(made_in_all.get() + m);
		if made_in_query.get() > MAX_BOARDS_IN_A_QUERY || made_in_all.get() > MAX_BOARDS_IN_ALL {
			refuse("the search gave up, because this puzzle needs too much work");
		}
	};
	let inverses: Vec<Permutation> = moves.iter().map(inverse).collect();
	let forward = |board: &Board, out: &mut Vec<(Board, ())>| apply_each(&moves, board, out);
	let backward = |board: &Board, out: &mut Vec<(Board, ())>| apply_each(&inverses, board, out);

	let mut search = Bidirectional::new(goal, forward, backward);
	let mut out = String::new();
	for start in starts {
		made_in_query.set(0);
		// No move changes which letters a board has.
		let path = if sorted(start) == sorted(goal) { search.solve(start, limit) } else { None };
		match path {
			Some(path) => writeln!(out, "{}", path.cost).unwrap(),
			None => writeln!(out, "-1").unwrap(),
		}
	}
	print!("{}", out);
}
