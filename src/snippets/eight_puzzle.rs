#[allow(dead_code)]
pub mod eight_puzzle {
	//! A shortest solution of the 8-puzzle, from any board to any goal, by A* or by a table.
	//!
	//! - Use when: a 3×3 sliding puzzle. Call `solve` for a few boards, and build an `EightTable`
	//!   for hundreds that share a goal. A letter of `UDLR` says where the blank goes.
	//! - Requires: boards hold 0 (the blank) to 8 once each, row by row; panics otherwise.
	//! - Time: A* expands at most 181,440 boards, most often about a thousand. The table visits
	//!   them all once, then answers in O(moves).
	//! - Memory: under 3 MB.
	//! - Solves: luogu_eight_puzzle, hdu_eight.
	//! - Do not edit: h or the board's shape. There is no heap: it relies on each move changing the
	//!   Manhattan sum by exactly 1. `plain_eight` is the one to edit.
	//!
	//! ```
	//! use astar_kit::eight_puzzle::{solve, EightTable};
	//!
	//! let (start, goal) = ([1, 2, 3, 4, 0, 6, 7, 5, 8], [1, 2, 3, 4, 5, 6, 7, 8, 0]);
	//! assert_eq!(solve(&start, &goal).unwrap(), "DR");
	//! assert_eq!(solve(&[2, 1, 3, 4, 5, 6, 7, 8, 0], &goal), None); // parity
	//!
	//! let table = EightTable::new(&goal);
	//! assert_eq!(table.solve(&start).unwrap(), "DR");
	//! ```

	/// The letter of each move and how it shifts the blank. Move `m ^ 1` undoes move `m`.
	const MOVES: [(char, isize); 4] = [('U', -3), ('D', 3), ('L', -1), ('R', 1)];
	const RANKS: usize = 362_880;
	/// In a table by rank, 0 is unseen, `1 + m` was reached by move `m`, and this is the origin.
	const ORIGIN: u8 = 5;

	/// The moves of a shortest solution, or `None` if there is none.
	#[track_caller]
	pub fn solve(start: &[u8; 9], goal: &[u8; 9]) -> Option<String> {
		if !solvable(start, goal) {
			return None;
		}
		// A move changes h by one, so f stays or rises by 2: two stacks replace the heap, and
		// last-in-first-out sends ties to the deeper board.
		let (gaps, goal) = (gaps(goal), Board::pack(goal));
		let (mut now, mut later) = (vec![(Board::pack(start), ORIGIN)], Vec::new());
		let mut came_by = vec![0; RANKS];
		while came_by[goal.rank()] == 0 {
			let (board, last) = match now.pop() {
				Some(entry) => entry,
				None => {
					std::mem::swap(&mut now, &mut later);
					continue;
				}
			};
			// Marked when popped, not when pushed: only now is its distance known to be least.
			let mark = &mut came_by[board.rank()];
			if *mark != 0 {
				continue;
			}
			*mark = last;
			for m in (0..4).filter(|&m| board.allows(m)) {
				let next = board.slide(m);
				let gap = gaps[board.tile(next.blank)];
				let nearer = gap[board.blank] < gap[next.blank];
				(if nearer { &mut now } else { &mut later }).push((next, 1 + m as u8));
			}
		}
		Some(trace(&came_by, goal).iter().rev().map(|&m| MOVES[m].0).collect())
	}

	/// Whether `goal` can be reached: no move changes the parity of the tiles' inversions.
	#[track_caller]
	pub fn solvable(start: &[u8; 9], goal: &[u8; 9]) -> bool {
		parity(start) == parity(goal)
	}

	/// The heuristic of `solve`: the steps from each tile to its home, the blank left out.
	#[track_caller]
	pub fn manhattan(board: &[u8; 9], goal: &[u8; 9]) -> u64 {
		check(board);
		check(goal);
		let gaps = gaps(goal);
		(0..9).map(|cell| gaps[board[cell] as usize][cell] as u64).sum()
	}

	/// A shortest way from every board to one goal.
	#[derive(Clone, Debug)]
	pub struct EightTable {
		came_by: Vec<u8>,
	}

	impl EightTable {
		/// Searches breadth first, backward from `goal`.
		#[track_caller]
		pub fn new(goal: &[u8; 9]) -> EightTable {
			check(goal);
			let (mut came_by, mut layer) = (vec![0; RANKS], vec![Board::pack(goal)]);
			came_by[layer[0].rank()] = ORIGIN;
			while !layer.is_empty() {
				for board in std::mem::take(&mut layer) {
					for m in (0..4).filter(|&m| board.allows(m)) {
						let next = board.slide(m);
						let mark = &mut came_by[next.rank()];
						if *mark == 0 {
							*mark = 1 + m as u8;
							layer.push(next);
						}
					}
				}
			}
			EightTable { came_by }
		}

		/// The moves of a shortest solution, or `None` if there is none.
		#[track_caller]
		pub fn solve(&self, start: &[u8; 9]) -> Option<String> {
			check(start);
			let start = Board::pack(start);
			if self.came_by[start.rank()] == 0 {
				return None;
			}
			Some(trace(&self.came_by, start).iter().map(|&m| MOVES[m ^ 1].0).collect())
		}
	}

	/// Four bits a cell.
	#[derive(Clone, Copy)]
	struct Board {
		tiles: u64,
		blank: usize,
	}

	impl Board {
		fn pack(cells: &[u8; 9]) -> Board {
			let tiles = cells.iter().rev().fold(0, |packed, &tile| packed << 4 | tile as u64);
			Board { tiles, blank: cells.iter().take_while(|&&tile| tile != 0).count() }
		}

		fn tile(self, cell: usize) -> usize {
			(self.tiles >> (4 * cell) & 15) as usize
		}

		fn allows(self, m: usize) -> bool {
			let (row, col) = (self.blank / 3, self.blank % 3);
			[row > 0, row < 2, col > 0, col < 2][m]
		}

		fn slide(self, m: usize) -> Board {
			let blank = (self.blank as isize + MOVES[m].1) as usize;
			let tile = self.tile(blank) as u64;
			Board { tiles: self.tiles ^ (tile << (4 * blank)) ^ (tile << (4 * self.blank)), blank }
		}

		/// The board's place among all 9! in dictionary order.
		fn rank(self) -> usize {
			// Digit t of `smaller` counts the tiles below t that are still to come.
			let (mut rank, mut smaller) = (0, 0x8_7654_3210u64);
			for cell in 0..8 {
				let shift = 4 * self.tile(cell);
				rank = rank * (9 - cell) + (smaller >> shift & 15) as usize;
				smaller = smaller.wrapping_sub(0x1_1111_1110 << shift);
			}
			rank
		}
	}

	/// The moves that led from the origin to `board`, last first.
	fn trace(came_by: &[u8], mut board: Board) -> Vec<usize> {
		let mut moves = Vec::with_capacity(31);
		while came_by[board.rank()] != ORIGIN {
			let m = came_by[board.rank()] as usize - 1;
			moves.push(m);
			board = board.slide(m ^ 1);
		}
		moves
	}

	/// `gaps[tile][cell]`: the steps from the cell to the tile's home; 0 for the blank.
	fn gaps(goal: &[u8; 9]) -> [[i8; 9]; 9] {
		let mut gaps = [[0; 9]; 9];
		for (home, &tile) in (0i8..).zip(goal).filter(|&(_, &tile)| tile != 0) {
			for (cell, gap) in (0i8..).zip(&mut gaps[tile as usize]) {
				*gap = (cell / 3 - home / 3).abs() + (cell % 3 - home % 3).abs();
			}
		}
		gaps
	}

	#[track_caller]
	fn parity(board: &[u8; 9]) -> usize {
		check(board);
		let inversions = |i: usize| board[i..].iter().filter(|&&t| t != 0 && t < board[i]).count();
		(0..9).map(inversions).sum::<usize>() % 2
	}

	#[track_caller]
	fn check(board: &[u8; 9]) {
		let held = board.iter().fold(0, |held, &tile| held | 1 << tile.min(9));
		assert!(held == 0x1FF, "{:?} does not hold 0 to 8 once each", board);
	}
}
