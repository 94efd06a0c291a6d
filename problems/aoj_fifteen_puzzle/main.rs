//! AOJ ALDS1_13_C 15 Puzzle: the fewest slides, for a board within 45 moves.
//!
//! Task: slide tiles into the blank of a 4×4 board until it reads 1 to 15, then the blank.
//! Input: 16 numbers, row by row, `0` the blank. The board needs at most 45 moves.
//! Output: the fewest moves; `-1` if the board cannot be solved.
//!
//! State: the board, four bits a cell, with its Manhattan sum kept up to date.
//! Heuristic: the Manhattan sum with the blank left out. A move shifts one tile one step.
use astar_kit::idastar::{idastar_batched, Puzzle};
use astar_kit::scanner::{Printer, Scanner};

/// Past this, Manhattan distance needs minutes or days.
const MAX_MOVES: u64 = 60;

/// The cell that the blank leaves times 16, plus the cell that it enters.
type Slide = u8;
/// Pads a list of slides. It adds so much to the sum that it is always cut off.
const NO_SLIDE: Slide = 0;

/// Each table is indexed by a slide.
struct Rules {
	/// The board grows by this times the tile that moves.
	shift: [u64; 256],
	/// By the tile that moves: what the sum gains.
	change: [[i8; 16]; 256],
	/// The slides that may follow, which are all but the one back.
	onward: [[Slide; 4]; 256],
}

const fn steps(a: usize, b: usize) -> i8 {
	(a as i8 / 4 - b as i8 / 4).abs() + (a as i8 % 4 - b as i8 % 4).abs()
}

static RULES: Rules = {
	let (change, onward) = ([[MAX_MOVES as i8; 16]; 256], [[NO_SLIDE; 4]; 256]);
	let (mut rules, mut slide) = (Rules { shift: [0; 256], change, onward }, 0);
	while slide < 256 {
		let (from, to, mut i, mut count) = (slide / 16, slide % 16, 0, 0);
		rules.shift[slide] = (1u64 << (4 * from)).wrapping_sub(1 << (4 * to));
		while i < 16 {
			if i > 0 && from != to {
				rules.change[slide][i] = steps(i - 1, from) - steps(i - 1, to);
			}
			if i != from && steps(to, i) == 1 {
				rules.onward[slide][count] = (to * 16 + i) as Slide;
				count += 1;
			}
			i += 1;
		}
		slide += 1;
	}
	rules
};

#[derive(Clone, Copy)]
struct Board {
	tiles: u64,
	sum: u8,
}

impl Board {
	fn blank(&self) -> u8 {
		(0..16).find(|cell| self.tiles >> (4 * cell) & 15 == 0).expect("one cell is blank")
	}
}

impl Puzzle for Board {
	type Move = Slide;

	fn h(&self) -> u64 {
		self.sum as u64
	}

	fn is_goal(&self) -> bool {
		self.sum == 0
	}

	fn moves(&self, last: Option<Slide>, out: &mut Vec<Slide>) {
		let last = last.unwrap_or_else(|| self.blank() * 16 + self.blank());
		out.extend(RULES.onward[last as usize].iter().filter(|&&slide| slide != NO_SLIDE));
	}

	fn make(&mut self, slide: Slide) -> u64 {
		let tile = self.tiles >> (4 * (slide % 16)) & 15;
		self.tiles = self.tiles.wrapping_add(RULES.shift[slide as usize].wrapping_mul(tile));
		self.sum = self.sum.wrapping_add(RULES.change[slide as usize][tile as usize] as u8);
		1
	}

	fn unmake(&mut self, slide: Slide) {
		self.make(slide.rotate_left(4));
	}
}

fn main() {
	let mut input = Scanner::stdin();
	let (cells, mut board) = (input.distinct("a tile", 16, 0..=15), Board { tiles: 0, sum: 0 });
	for (cell, &tile) in cells.iter().enumerate().filter(|placed| *placed.1 != 0) {
		board.tiles |= (tile as u64) << (4 * cell);
		board.sum += steps(tile as usize - 1, cell) as u8;
	}

	// No move changes the parity of the inversions plus the blank's row; in the goal it is odd.
	let inversions = |i: usize| cells[i..].iter().filter(|&&t| t != 0 && t < cells[i]).count();
	let mut moves = -1;
	if ((0..16).map(inversions).sum::<usize>() + board.blank() as usize / 4) % 2 == 1 {
		let plan = idastar_batched(board, MAX_MOVES, |_, last| {
			let slides = &RULES.onward[last as usize];
			[slides[0], slides[1], slides[2]]
		});
		let too_deep =
			format!("expected a board within {} moves: try uva_fifteen_puzzle", MAX_MOVES);
		moves = plan.unwrap_or_else(|| input.fail(too_deep)).cost as i64;
	}
	input.finish();
	Printer::stdout().line(moves);
}
