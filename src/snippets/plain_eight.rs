#[allow(dead_code)]
pub mod plain_eight {
	//! A shortest solution of the 8-puzzle, by A* on the Manhattan sum.
	//!
	//! - Use when: a small sliding puzzle. A letter of `UDLR` says where the blank goes. Move up to
	//!   `eight_puzzle` for hundreds of boards, and to IDA* for a 4×4 board.
	//! - Requires: boards hold 0 (the blank) and each tile once, row by row; panics otherwise.
	//! - Time: it expands at most 181,440 boards, and most often about a thousand.
	//! - Memory: about 100 bytes for each board that it finds.
	//! - Solves: luogu_eight_puzzle.
	//! - Common edits: for a 2×3 board, set `ROWS` to 2; both sides must be 2 or more. For another
	//!   heuristic, change the last line of `h`: `tiles.filter(|&tile| steps(tile) > 0).count()`
	//!   counts the misplaced tiles, and `0` makes it a breadth-first search.
	//!
	//! ```
	//! use astar_kit::plain_eight::solve;
	//!
	//! let goal = [1, 2, 3, 4, 5, 6, 7, 8, 0];
	//! assert_eq!(solve(&[1, 2, 3, 4, 0, 6, 7, 5, 8], &goal).unwrap(), "DR");
	//! assert_eq!(solve(&[2, 1, 3, 4, 5, 6, 7, 8, 0], &goal), None); // parity
	//! ```
	use std::cmp::Reverse;
	use std::collections::{BinaryHeap, HashMap};

	const ROWS: usize = 3;
	const COLS: usize = 3;
	const MOVES: [(char, isize, isize); 4] = [('U', -1, 0), ('D', 1, 0), ('L', 0, -1), ('R', 0, 1)];

	/// The tiles, row by row.
	pub type Board = [u8; ROWS * COLS];

	/// The moves of a shortest solution, or `None` if there is none.
	#[track_caller]
	pub fn solve(start: &Board, goal: &Board) -> Option<String> {
		let is_whole = |board: &Board| (0..board.len() as u8).all(|tile| board.contains(&tile));
		assert!(is_whole(start) && is_whole(goal), "a board does not hold each tile once");
		if parity(start) != parity(goal) {
			return None;
		}
		let mut best_g = HashMap::from([(*start, 0)]);
		// The least f = g + h comes out first. An entry carries its moves, so g is their number.
		let mut open = BinaryHeap::from([(Reverse(h(start, goal)), 0, *start, String::new())]);
		while let Some((_f, g, board, moves)) = open.pop() {
			// A heap cannot change an entry, so a shorter way leaves a stale one behind.
			if g > best_g[&board] {
				continue;
			}
			// Test at the pop, not the push: until now a shorter way to the goal could turn up.
			if board == *goal {
				return Some(moves);
			}
			let (r, c) = place(&board, 0);
			for (letter, dr, dc) in MOVES {
				// A step off the top or the left wraps to a huge number.
				let (to_r, to_c) = ((r + dr) as usize, (c + dc) as usize);
				if to_r < ROWS && to_c < COLS {
					let mut next = board;
					next.swap(r as usize * COLS + c as usize, to_r * COLS + to_c);
					// Compare g, not "seen before": the first way found may not be the shortest.
					if g + 1 < *best_g.get(&next).unwrap_or(&usize::MAX) {
						best_g.insert(next, g + 1);
						let f = g + 1 + h(&next, goal);
						open.push((Reverse(f), g + 1, next, format!("{}{}", moves, letter)));
					}
				}
			}
		}
		None
	}

	/// The Manhattan sum. A move takes one tile one step, so the blank must be left out.
	fn h(board: &Board, goal: &Board) -> usize {
		let steps = |tile: u8| {
			let ((r, c), (home_r, home_c)) = (place(board, tile), place(goal, tile));
			((r - home_r).abs() + (c - home_c).abs()) as usize
		};
		let tiles = 1..board.len() as u8;
		tiles.map(steps).sum()
	}

	/// A move is a swap, so it flips the parity of the pairs out of order, and it flips that of
	/// the blank's row plus column. Their sum never changes parity, on a board of any shape.
	fn parity(board: &Board) -> usize {
		let smaller_after = |i: usize| board[i..].iter().filter(|&&tile| tile < board[i]).count();
		let (r, c) = place(board, 0);
		((0..board.len()).map(smaller_after).sum::<usize>() + (r + c) as usize) % 2
	}

	/// The tile's (row, column).
	fn place(board: &Board, tile: u8) -> (isize, isize) {
		let cell = board.iter().position(|&other| other == tile).unwrap();
		((cell / COLS) as isize, (cell % COLS) as isize)
	}
}
