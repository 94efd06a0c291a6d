#[allow(dead_code)]
pub mod plain_eight {
	//! A* with the Manhattan distance finds a shortest solution of the 8-puzzle.
	//!
	//! - Use when: you have a small sliding puzzle. Each letter of `UDLR` says where the blank goes.
	//!   For hundreds of boards, change the import to `eight_puzzle`. A 4×4 board needs IDA*.
	//! - Requires: a board lists its tiles row by row, with 0 for the blank. The call panics unless
	//!   each tile is there exactly once.
	//! - Time: it expands at most 181,440 boards, and usually about a thousand.
	//! - Memory: it stores about 100 bytes for each board that it finds.
	//! - Solves: luogu_eight_puzzle.
	//! - Common edits: for a 2×3 board, set `ROWS` to 2. For a 3×2 board, set `COLS` to 2. To count
	//!   the misplaced tiles instead, replace `sum += steps;` with `sum += steps.min(1);`. With
	//!   `sum += 0;` the search becomes a breadth-first search.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::plain_eight::solve;
	//!
	//! let goal = [1, 2, 3, 4, 5, 6, 7, 8, 0];
	//! let start = [1, 2, 3, 4, 0, 6, 7, 5, 8];
	//! assert_eq!(solve(&start, &goal).unwrap(), "DR");
	//!
	//! // Half of all boards have no solution.
	//! let two_tiles_swapped = [2, 1, 3, 4, 5, 6, 7, 8, 0];
	//! assert_eq!(solve(&two_tiles_swapped, &goal), None);
	//! ```
	use std::cmp::Reverse;
	use std::collections::{BinaryHeap, HashMap};

	const ROWS: usize = 3;
	const COLS: usize = 3;
	const BLANK: u8 = 0;
	/// A move of the blank is (letter, rows down, columns right).
	const MOVES: [(char, isize, isize); 4] = [('U', -1, 0), ('D', 1, 0), ('L', 0, -1), ('R', 0, 1)];

	/// A board lists its tiles row by row.
	pub type Board = [u8; ROWS * COLS];

	/// Returns the moves of a shortest solution, or `None` if there is no solution.
	#[track_caller]
	pub fn solve(start: &Board, goal: &Board) -> Option<String> {
		assert_each_tile_once(start);
		assert_each_tile_once(goal);
		if parity(start) != parity(goal) {
			return None;
		}
		let mut best_g: HashMap<Board, usize> = HashMap::new();
		// The open set holds (f, g, board, the moves so far). The lowest f = g + h comes out first.
		let mut open = BinaryHeap::new();
		best_g.insert(*start, 0);
		open.push((Reverse(h(start, goal)), 0, *start, String::new()));
		while let Some((_f, g, board, moves)) = open.pop() {
			// Lazy deletion: skip this entry if a shorter path was found after it was pushed.
			if g > best_g[&board] {
				continue;
			}
			// Test the goal at the pop. Before the pop, a shorter path could still be found.
			if board == *goal {
				return Some(moves);
			}
			let blank = place(&board, BLANK);
			for (letter, dr, dc) in MOVES {
				let next = match slide(&board, blank, (dr, dc)) {
					Some(next) => next,
					None => continue,
				};
				// Relax the move. "Seen before" is not enough: the first path may not be the shortest.
				let next_g = g + 1;
				if next_g < *best_g.get(&next).unwrap_or(&usize::MAX) {
					best_g.insert(next, next_g);
					let next_f = next_g + h(&next, goal);
					open.push((Reverse(next_f), next_g, next, format!("{}{}", moves, letter)));
				}
			}
		}
		None
	}

	/// Moves the blank from (r, c) by one step. Returns `None` if the step leaves the board.
	fn slide(board: &Board, (r, c): (isize, isize), (dr, dc): (isize, isize)) -> Option<Board> {
		let (to_r, to_c) = (r + dr, c + dc);
		if to_r < 0 || to_r >= ROWS as isize || to_c < 0 || to_c >= COLS as isize {
			return None;
		}
		let mut next = *board;
		next.swap(r as usize * COLS + c as usize, to_r as usize * COLS + to_c as usize);
		Some(next)
	}

	/// Adds up each tile's Manhattan distance from its home. A move takes one tile one step, so
	/// this never overestimates. Counting the blank as well would overestimate.
	fn h(board: &Board, goal: &Board) -> usize {
		let mut sum = 0;
		for tile in 1..board.len() as u8 {
			let (r, c) = place(board, tile);
			let (home_r, home_c) = place(goal, tile);
			let steps = (r - home_r).abs() + (c - home_c).abs();
			sum += steps;
		}
		sum as usize
	}

	/// An inversion is a pair of tiles in the wrong order. A move left or right changes no pair.
	/// A move up or down takes one tile past `COLS - 1` others. With 3 columns, it changes two
	/// pairs. So no move changes the parity of the inversions.
	fn parity(board: &Board) -> usize {
		let mut inversions = 0;
		for i in 0..board.len() {
			for j in i + 1..board.len() {
				if board[j] != BLANK && board[i] > board[j] {
					inversions += 1;
				}
			}
		}
		if COLS % 2 == 1 {
			return inversions % 2;
		}
		// With an even number of columns, a move up or down flips that parity. It also changes the
		// blank's row by 1, so the parity of their sum stays the same.
		let (blank_row, _) = place(board, BLANK);
		(inversions + blank_row as usize) % 2
	}

	/// Returns the (row, column) of a tile.
	fn place(board: &Board, tile: u8) -> (isize, isize) {
		let cell = board.iter().position(|&other| other == tile).unwrap();
		((cell / COLS) as isize, (cell % COLS) as isize)
	}

	#[track_caller]
	fn assert_each_tile_once(board: &Board) {
		for tile in 0..board.len() as u8 {
			assert!(board.contains(&tile), "the board {:?} does not hold each tile once", board);
		}
	}
}
