#[allow(dead_code)]
pub mod eight_puzzle {
	//! A fast A* or a look-up table gives a shortest solution of the 8-puzzle, for any goal.
	//!
	//! - Use when: `plain_eight` is too slow for a 3×3 sliding puzzle. The call `solve` is the same,
	//!   so only the import changes. For hundreds of boards with the same goal, build one
	//!   `EightTable`. Each letter of `UDLR` says where the blank goes.
	//! - Requires: a board lists its tiles row by row, with 0 for the blank. A call panics unless
	//!   each tile from 0 to 8 is there exactly once.
	//! - Time: A* expands at most 181,440 boards, and usually about a thousand. The table visits all
	//!   of these boards once. After that, an answer takes O(moves).
	//! - Memory: less than 3 MB.
	//! - Solves: luogu_eight_puzzle, hdu_eight.
	//! - Do not edit: h or the shape of the board. If you must change them, edit `plain_eight`.
	//!
	//! How it works: h is the Manhattan distance, and a move changes it by exactly 1. So f stays the
	//! same or rises by 2, and two stacks replace the heap. Each board has a *rank*, which is its
	//! position among all 9! boards. So an array replaces the hash map. It holds the last move of a
	//! shortest path to each board. `EightTable` fills the whole array by a BFS from the goal.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::eight_puzzle::{solve, EightTable};
	//!
	//! let goal = [1, 2, 3, 4, 5, 6, 7, 8, 0];
	//! let start = [1, 2, 3, 4, 0, 6, 7, 5, 8];
	//! assert_eq!(solve(&start, &goal).unwrap(), "DR");
	//!
	//! // Half of all boards have no solution.
	//! let two_tiles_swapped = [2, 1, 3, 4, 5, 6, 7, 8, 0];
	//! assert_eq!(solve(&two_tiles_swapped, &goal), None);
	//!
	//! // Build the table once, and use it for every board.
	//! let table = EightTable::new(&goal);
	//! assert_eq!(table.solve(&start).unwrap(), "DR");
	//! ```

	/// A board lists its tiles row by row.
	pub type Board = [u8; 9];

	const BLANK: u8 = 0;

	/// A move is an index into `LETTERS` and `OFFSETS`.
	type Move = u8;
	const LETTERS: [char; 4] = ['U', 'D', 'L', 'R'];
	/// What each move adds to the cell of the blank.
	const OFFSETS: [isize; 4] = [-3, 3, -1, 1];
	/// This stands for the last move of the board where a search begins.
	const NO_MOVE: Move = 4;

	/// Opposite moves differ only in their lowest bit.
	fn opposite(step: Move) -> Move {
		step ^ 1
	}

	/// Returns the moves of a shortest solution, or `None` if there is no solution.
	#[track_caller]
	pub fn solve(start: &Board, goal: &Board) -> Option<String> {
		assert_each_tile_once(start);
		assert_each_tile_once(goal);
		if parity(start) != parity(goal) {
			return None;
		}
		let distances = distances_from_home(goal);
		let goal = PackedBoard::new(goal);
		let mut closed = LastMoves::new();
		// The open set holds (board, its last move). The newest board wins a tie.
		let mut open_at_f = vec![(PackedBoard::new(start), NO_MOVE)];
		let mut open_at_f_plus_2 = Vec::new();
		while let Some((board, last_move)) = open_at_f.pop() {
			// A board is closed at its first pop. At a push, a shorter path could still be found.
			if closed.insert(board, last_move) {
				if board.tiles == goal.tiles {
					let moves = closed.moves_back_from(goal);
					return Some(moves.iter().rev().map(|&step| LETTERS[step as usize]).collect());
				}
				for step in 0..4 {
					if !board.allows(step) {
						continue;
					}
					// The tile goes from the blank's new cell to the blank's old cell.
					let next = board.slide(step);
					let distance = &distances[board.tile(next.blank)];
					if distance[board.blank] < distance[next.blank] {
						open_at_f.push((next, step));
					} else {
						open_at_f_plus_2.push((next, step));
					}
				}
			}
			if open_at_f.is_empty() {
				std::mem::swap(&mut open_at_f, &mut open_at_f_plus_2);
			}
		}
		None
	}

	/// A table with a shortest solution from every board to one goal.
	#[derive(Clone, Debug)]
	pub struct EightTable {
		from_goal: LastMoves,
	}

	impl EightTable {
		/// Builds the table by a breadth-first search from `goal`.
		#[track_caller]
		pub fn new(goal: &Board) -> EightTable {
			assert_each_tile_once(goal);
			let goal = PackedBoard::new(goal);
			let mut from_goal = LastMoves::new();
			from_goal.insert(goal, NO_MOVE);
			let mut layer = vec![goal];
			while !layer.is_empty() {
				let mut next_layer = Vec::new();
				for board in layer {
					for step in 0..4 {
						if !board.allows(step) {
							continue;
						}
						let next = board.slide(step);
						if from_goal.insert(next, step) {
							next_layer.push(next);
						}
					}
				}
				layer = next_layer;
			}
			EightTable { from_goal }
		}

		/// Returns the moves of a shortest solution, or `None` if there is no solution.
		#[track_caller]
		pub fn solve(&self, start: &Board) -> Option<String> {
			assert_each_tile_once(start);
			let start = PackedBoard::new(start);
			self.from_goal.get(start)?;
			// The solution undoes the moves that led from the goal to this board.
			let moves = self.from_goal.moves_back_from(start);
			Some(moves.iter().map(|&step| LETTERS[opposite(step) as usize]).collect())
		}
	}

	/// A map from a board to the last move of a shortest path to it. The index is the board's rank.
	/// A byte holds the move plus one, so 0 means that the board is not in the map.
	#[derive(Clone, Debug)]
	struct LastMoves(Vec<u8>);

	impl LastMoves {
		fn new() -> LastMoves {
			LastMoves(vec![0; 362_880])
		}

		#[inline]
		fn get(&self, board: PackedBoard) -> Option<Move> {
			self.0[board.rank()].checked_sub(1)
		}

		/// Adds a board if it is new. Returns false if it was already there.
		#[inline]
		fn insert(&mut self, board: PackedBoard, last_move: Move) -> bool {
			let entry = &mut self.0[board.rank()];
			if *entry != 0 {
				return false;
			}
			*entry = last_move + 1;
			true
		}

		/// Lists the moves of the path to `board`, from the last one to the first one.
		fn moves_back_from(&self, mut board: PackedBoard) -> Vec<Move> {
			let mut moves = Vec::with_capacity(31);
			while let Some(step) = self.get(board) {
				if step == NO_MOVE {
					break;
				}
				moves.push(step);
				board = board.slide(opposite(step));
			}
			moves
		}
	}

	/// A board in one integer, with four bits for each cell. Cell 0 has the lowest bits.
	#[derive(Clone, Copy)]
	struct PackedBoard {
		tiles: u64,
		/// The cell of the blank.
		blank: usize,
	}

	impl PackedBoard {
		fn new(board: &Board) -> PackedBoard {
			let mut packed = PackedBoard { tiles: 0, blank: 0 };
			for (cell, &tile) in board.iter().enumerate() {
				packed.tiles |= (tile as u64) << (4 * cell);
				if tile == BLANK {
					packed.blank = cell;
				}
			}
			packed
		}

		fn tile(self, cell: usize) -> usize {
			((self.tiles >> (4 * cell)) & 15) as usize
		}

		/// Tells whether a move keeps the blank on the board.
		fn allows(self, step: Move) -> bool {
			let (row, col) = (self.blank / 3, self.blank % 3);
			let is_allowed = [row > 0, row < 2, col > 0, col < 2];
			is_allowed[step as usize]
		}

		fn slide(self, step: Move) -> PackedBoard {
			let blank = (self.blank as isize + OFFSETS[step as usize]) as usize;
			let tile = self.tile(blank) as u64;
			// The blank is 0, so one XOR removes the tile and another one puts it down.
			let tiles = self.tiles ^ (tile << (4 * blank)) ^ (tile << (4 * self.blank));
			PackedBoard { tiles, blank }
		}

		/// Returns the position of the board among all 9! boards in dictionary order. Each cell gives
		/// one digit of it, which is the number of smaller tiles in later cells.
		fn rank(self) -> usize {
			// Hexadecimal digit t of `smaller` counts the tiles below t that have not been seen yet.
			let mut smaller: u64 = 0x8_7654_3210;
			let mut rank = 0;
			for cell in 0..8 {
				let shift = 4 * self.tile(cell);
				rank = rank * (9 - cell) + ((smaller >> shift) & 15) as usize;
				// One subtraction lowers the count of every larger tile.
				smaller = smaller.wrapping_sub(0x1_1111_1110 << shift);
			}
			rank
		}
	}

	/// `distances[tile][cell]` is the number of steps from the cell to the tile's home.
	fn distances_from_home(goal: &Board) -> [[i8; 9]; 9] {
		let mut distances = [[0; 9]; 9];
		for home in 0..9i8 {
			let tile = goal[home as usize];
			for cell in 0..9i8 {
				let steps = (cell / 3 - home / 3).abs() + (cell % 3 - home % 3).abs();
				distances[tile as usize][cell as usize] = steps;
			}
		}
		distances
	}

	/// An inversion is a pair of tiles in the wrong order. A move takes a tile past zero or two other
	/// tiles, so no move changes the parity of the inversions.
	fn parity(board: &Board) -> usize {
		let mut inversions = 0;
		for (cell, &tile) in board.iter().enumerate() {
			inversions +=
				board[cell..].iter().filter(|&&later| later != BLANK && later < tile).count();
		}
		inversions % 2
	}

	#[track_caller]
	fn assert_each_tile_once(board: &Board) {
		// Bit t is set if tile t is there. Any tile that is too large sets bit 9.
		let mut tiles = 0;
		for &tile in board {
			tiles |= 1 << tile.min(9);
		}
		assert!(tiles == 0b1_1111_1111, "{:?} does not hold 0 to 8 once each", board);
	}
}
