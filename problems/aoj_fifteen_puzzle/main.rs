//! AOJ ALDS1_13_C 15 Puzzle: the fewest slides, for a board within 45 moves.
//!
//! Task: slide tiles into the blank of a 4×4 board until it reads 1 to 15, then the blank.
//! Input: 16 numbers, row by row, `0` the blank. The board needs at most 45 moves.
//! Output: the fewest moves; `-1` if the board cannot be solved.
//!
//! State: the board, changed in place, with its Manhattan sum kept up to date.
//! Heuristic: the Manhattan sum with the blank left out. A move shifts one tile one step.
use astar_kit::idastar::{idastar, Puzzle};
use astar_kit::scanner::{Printer, Scanner};

/// Past this, Manhattan distance needs minutes or days.
const MAX_MOVES: u64 = 60;

/// The blank goes from the first cell to the second.
type Slide = (u8, u8);

struct Board {
	/// The blank's cell keeps a stale tile, which nothing reads.
	tiles: [u8; 16],
	first_blank: u8,
	sum: u64,
	/// By tile, then by cell: the steps to the tile's home.
	gap: [[u8; 16]; 16],
	/// By the last slide: those that may follow it, and how many they are.
	onward: [[([Slide; 4], u8); 16]; 16],
}

impl Puzzle for Board {
	type Move = Slide;

	fn h(&self) -> u64 {
		self.sum
	}

	fn is_goal(&self) -> bool {
		self.sum == 0
	}

	fn moves(&self, last: Option<Slide>, out: &mut Vec<Slide>) {
		let (from, to) = last.unwrap_or((self.first_blank, self.first_blank));
		let (slides, count) = &self.onward[from as usize & 15][to as usize & 15];
		let end = out.len() + *count as usize;
		out.extend_from_slice(slides); // a copy of fixed size has no loop to mispredict
		out.truncate(end);
	}

	fn make(&mut self, (from, to): Slide) -> u64 {
		let (from, to) = (from as usize & 15, to as usize & 15);
		self.tiles[from] = self.tiles[to];
		let gap = &self.gap[self.tiles[to] as usize & 15];
		self.sum = self.sum + gap[from] as u64 - gap[to] as u64;
		1
	}

	fn unmake(&mut self, (from, to): Slide) {
		self.make((to, from));
	}
}

fn steps(a: usize, b: usize) -> u8 {
	((a as i8 / 4 - b as i8 / 4).abs() + (a as i8 % 4 - b as i8 % 4).abs()) as u8
}

fn new_board(cells: &[u8]) -> Board {
	let (gap, onward) = ([[0; 16]; 16], [[([(0, 0); 4], 0); 16]; 16]);
	let mut board = Board { tiles: [0; 16], first_blank: 0, sum: 0, gap, onward };
	for (cell, &tile) in cells.iter().enumerate() {
		(1..16).for_each(|tile| board.gap[tile][cell] = steps(tile - 1, cell));
		board.tiles[cell] = tile;
		board.sum += board.gap[tile as usize][cell] as u64;
		if tile == 0 {
			board.first_blank = cell as u8;
		}
		for from in 0..16 {
			let (slides, count) = &mut board.onward[from][cell];
			for to in (0..16).filter(|&to| to != from && steps(cell, to) == 1) {
				slides[*count as usize] = (cell as u8, to as u8);
				*count += 1;
			}
		}
	}
	board
}

fn main() {
	let mut input = Scanner::stdin();
	let cells = input.distinct("a tile", 16, 0..=15);
	let mut board = new_board(&cells);

	// No move changes the parity of the inversions plus the blank's row; in the goal it is odd.
	let inversions = |i: usize| cells[i..].iter().filter(|&&t| t != 0 && t < cells[i]).count();
	let moves =
		if ((0..16).map(inversions).sum::<usize>() + board.first_blank as usize / 4) % 2 == 1 {
			let too_deep =
				format!("expected a board within {} moves: try uva_fifteen_puzzle", MAX_MOVES);
			idastar(&mut board, MAX_MOVES).unwrap_or_else(|| input.fail(too_deep)).cost as i64
		} else {
			-1
		};
	input.finish();
	Printer::stdout().line(moves);
}
