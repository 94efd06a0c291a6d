//! AOJ ALDS1_13_C 15 Puzzle: find the fewest slides for a board that needs at most 45.
//!
//! Task: a move slides a tile into the blank of a 4×4 board. Make the board read 1 to 15, with the
//! blank last.
//! Input: 16 numbers list the board row by row, with `0` for the blank. It needs at most 45 moves.
//! Output: print the fewest moves, or `-1` if the board cannot be solved.
//!
//! State: the board, with four bits for each cell. It keeps its h up to date.
//! Heuristic: the sum of the tiles' Manhattan distances, without the blank. A move takes one tile
//! one step, so it lowers the sum by at most 1.
use astar_kit::idastar::{idastar_batched, Puzzle};
use astar_kit::scanner::{refuse, Scanner};

/// For a longer solution, the Manhattan distance needs minutes or days.
const MAX_MOVES: u64 = 60;
/// Some shorter solutions need minutes too. This limit is reached within seconds.
const MAX_EXPANDED: u64 = 1_000_000_000;

/// A slide is the cell that the blank leaves times 16, plus the cell that it enters.
type Slide = u8;
/// This fills up a short list of slides. It adds so much to h that it is always cut off.
const NO_SLIDE: Slide = 0;

const fn slide(from: usize, to: usize) -> Slide {
	(from * 16 + to) as Slide
}

const fn manhattan(a: usize, b: usize) -> i8 {
	(a as i8 / 4 - b as i8 / 4).abs() + (a as i8 % 4 - b as i8 % 4).abs()
}

/// What each slide does. With these tables, making a move needs no branch.
struct Rules {
	/// The board's number grows by this amount times the tile that moves.
	board_change: [u64; 256],
	/// The change of h, for each tile that could move.
	h_change: [[i8; 16]; 256],
	/// The slides that may follow. The slide back is left out.
	onward: [[Slide; 4]; 256],
}

static RULES: Rules = Rules::new();

impl Rules {
	/// The compiler runs this function. A `const fn` cannot use `for`, so it uses `while`.
	const fn new() -> Rules {
		let mut rules = Rules {
			board_change: [0; 256],
			h_change: [[MAX_MOVES as i8; 16]; 256],
			onward: [[NO_SLIDE; 4]; 256],
		};
		let mut i = 0;
		while i < 256 {
			let (from, to) = (i / 16, i % 16);
			rules.board_change[i] = (1u64 << (4 * from)).wrapping_sub(1 << (4 * to));
			if from != to {
				rules.h_change[i] = h_changes(from, to);
			}
			rules.onward[i] = slides_after(from, to);
			i += 1;
		}
		rules
	}
}

/// When the blank goes from one cell to another, the tile goes the other way.
const fn h_changes(from: usize, to: usize) -> [i8; 16] {
	let mut changes = [MAX_MOVES as i8; 16];
	let mut tile = 1;
	while tile < 16 {
		changes[tile] = manhattan(tile - 1, from) - manhattan(tile - 1, to);
		tile += 1;
	}
	changes
}

const fn slides_after(from: usize, to: usize) -> [Slide; 4] {
	let mut slides = [NO_SLIDE; 4];
	let mut count = 0;
	let mut next = 0;
	while next < 16 {
		if next != from && manhattan(to, next) == 1 {
			slides[count] = slide(to, next);
			count += 1;
		}
		next += 1;
	}
	slides
}

#[derive(Clone, Copy)]
struct Board {
	tiles: u64,
	h: u8,
}

impl Board {
	fn new(cells: &[u8]) -> Board {
		let mut board = Board { tiles: 0, h: 0 };
		for (cell, &tile) in cells.iter().enumerate() {
			if tile != 0 {
				board.tiles |= (tile as u64) << (4 * cell);
				board.h += manhattan(tile as usize - 1, cell) as u8;
			}
		}
		board
	}

	fn tile_at(&self, cell: usize) -> u64 {
		(self.tiles >> (4 * cell)) & 15
	}

	fn blank(&self) -> usize {
		(0..16).find(|&cell| self.tile_at(cell) == 0).expect("one cell is blank")
	}

	/// No move changes the parity of the inversions plus the blank's row. In the goal it is odd.
	fn is_solvable(&self) -> bool {
		let mut inversions = 0;
		for cell in 0..16 {
			for later in cell + 1..16 {
				if self.tile_at(later) != 0 && self.tile_at(later) < self.tile_at(cell) {
					inversions += 1;
				}
			}
		}
		(inversions + self.blank() / 4) % 2 == 1
	}
}

impl Puzzle for Board {
	type Move = Slide;

	fn h(&self) -> u64 {
		self.h as u64
	}

	fn is_goal(&self) -> bool {
		self.h == 0
	}

	fn moves(&self, last: Option<Slide>, out: &mut Vec<Slide>) {
		let last = last.unwrap_or_else(|| slide(self.blank(), self.blank()));
		out.extend(RULES.onward[last as usize].iter().filter(|&&next| next != NO_SLIDE));
	}

	fn make(&mut self, step: Slide) -> u64 {
		let step = step as usize;
		let tile = self.tile_at(step % 16);
		self.tiles = self.tiles.wrapping_add(RULES.board_change[step].wrapping_mul(tile));
		self.h = self.h.wrapping_add(RULES.h_change[step][tile as usize] as u8);
		1
	}

	fn unmake(&mut self, step: Slide) {
		self.make(slide(step as usize % 16, step as usize / 16));
	}
}

fn give_up() -> ! {
	refuse("the search gave up, because this board needs too much work: try uva_fifteen_puzzle")
}

fn fewest_moves(board: Board) -> Option<u64> {
	if !board.is_solvable() {
		return None;
	}
	let mut work_left = MAX_EXPANDED;
	// After the first move, the blank has at most three ways to go on.
	let onward = move |_board: &Board, last: Slide| {
		work_left -= 1;
		if work_left == 0 {
			give_up();
		}
		let slides = &RULES.onward[last as usize];
		[slides[0], slides[1], slides[2]]
	};
	match idastar_batched(board, MAX_MOVES, onward) {
		Some(plan) => Some(plan.cost),
		None => give_up(),
	}
}

fn main() {
	let mut input = Scanner::stdin();
	let board = Board::new(&input.distinct("a tile", 16, 0..=15));
	input.finish();

	match fewest_moves(board) {
		Some(moves) => println!("{}", moves),
		None => println!("-1"),
	}
}
