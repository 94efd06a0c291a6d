//! Practice sliding puzzle: solve many boards of any shape with up to 15 cells.
//!
//! Task: a move slides a tile into the blank. The goal is 1, 2, 3 and so on, with the blank last.
//! Input: the first line has `rows cols q`. Both sides are from 2 to 6, and there are at most 15
//! cells. Then q boards follow, row by row, with 0 for the blank. q is at most 2000. It is at most
//! 200 for 2×6 or 6×2, and at most 20 for 3×5 or 5×3.
//! Output: print the fewest moves for each board on its own line, or `-1` if it has no solution.
//!
//! State: the tiles, and the index of their placing in each pattern database.
//! Heuristic: the tiles are split into groups, and each group has a pattern database that also
//! follows the blank. A database counts only the moves of its own tiles, so they can be added.
use astar_kit::pattern_table::PatternTable;
use astar_kit::plain_deepening::{deepen, Round};
use astar_kit::scanner::{Printer, Scanner};

const MAX_CELLS: usize = 15;
/// No board of at most 15 cells needs this many moves.
const MAX_MOVES: u64 = 200;
/// With five tiles, building the databases takes longer than it saves.
const TILES_PER_GROUP: usize = 4;
/// The blank is the first piece in each database, and the group's tiles follow it.
const BLANK_PIECE: usize = 0;

/// The tiles of one pattern database, and their part of the current board.
struct Group {
	tiles: Vec<usize>,
	table: PatternTable,
	/// The index of the tiles' placing, with the blank at cell 0. Most moves do not change it.
	index: usize,
	h: u64,
}

struct Puzzle {
	/// The cells that share a side with each cell.
	beside: Vec<Vec<usize>>,
	groups: Vec<Group>,
	/// For each tile, its group and its piece in that group's database.
	owners: [(usize, usize); MAX_CELLS],
	board: [usize; MAX_CELLS],
}

/// Builds the database for the blank and K − 1 tiles.
fn build_table<const K: usize>(tiles: &[usize], beside: &[Vec<usize>]) -> PatternTable {
	let mut goal = [beside.len() - 1; K];
	for (i, tile) in tiles.iter().enumerate() {
		goal[i + 1] = tile - 1;
	}
	let moves = |places: &[usize; K], out: &mut Vec<([usize; K], u64)>| {
		let blank = places[BLANK_PIECE];
		for &to in &beside[blank] {
			let mut next = places.map(|place| if place == to { blank } else { place });
			next[BLANK_PIECE] = to;
			out.push((next, places.contains(&to) as u64));
		}
	};
	PatternTable::new(beside.len(), [goal], moves)
}

impl Puzzle {
	fn new(rows: usize, cols: usize) -> Puzzle {
		let cells = rows * cols;
		let shares_side = |a: usize, b: usize| a + cols == b || (a + 1 == b && b % cols != 0);
		let beside: Vec<Vec<usize>> = (0..cells)
			.map(|a| (0..cells).filter(|&b| shares_side(a, b) || shares_side(b, a)).collect())
			.collect();

		// Tiles that are close together block each other most, so a group runs along the short side.
		let mut tiles: Vec<usize> = (1..cells).collect();
		if rows < cols {
			tiles.sort_by_key(|tile| (tile - 1) % cols);
		}
		let mut groups = Vec::new();
		let mut owners = [(0, 0); MAX_CELLS];
		for tiles in tiles.chunks(TILES_PER_GROUP) {
			for (i, &tile) in tiles.iter().enumerate() {
				owners[tile] = (groups.len(), i + 1);
			}
			let table = match tiles.len() {
				1 => build_table::<2>(tiles, &beside),
				2 => build_table::<3>(tiles, &beside),
				3 => build_table::<4>(tiles, &beside),
				_ => build_table::<{ TILES_PER_GROUP + 1 }>(tiles, &beside),
			};
			groups.push(Group { tiles: tiles.to_vec(), table, index: 0, h: 0 });
		}
		Puzzle { beside, groups, owners, board: [0; MAX_CELLS] }
	}

	fn fewest_moves(&mut self, board: &[u8]) -> u64 {
		let mut cell_of = [0; MAX_CELLS];
		for (cell, &tile) in board.iter().enumerate() {
			self.board[cell] = tile as usize;
			cell_of[tile as usize] = cell;
		}
		let blank = cell_of[0];
		for group in &mut self.groups {
			let mut places = vec![0];
			places.extend(group.tiles.iter().map(|&tile| cell_of[tile]));
			group.index = group.table.index(&places);
			places[BLANK_PIECE] = blank;
			group.h = group.table.h(&places);
		}
		let h = self.groups.iter().map(|group| group.h).sum();
		deepen(h, MAX_MOVES, |round| self.solves(blank, blank, h, round)).unwrap().cost
	}

	fn solves(&mut self, blank: usize, last_blank: usize, h: u64, round: &mut Round<()>) -> bool {
		if h == 0 {
			return true;
		}
		for i in 0..self.beside[blank].len() {
			let to = self.beside[blank][i];
			if to == last_blank {
				continue;
			}
			// The move is free and can be undone in the other databases, so their h stays the same.
			let (owner, piece) = self.owners[self.board[to]];
			let group = &self.groups[owner];
			let (old_index, old_h) = (group.index, group.h);
			let index = group.table.index_after(group.index, piece, to, blank);
			let group_h = group.table.h_at(group.table.index_after(index, BLANK_PIECE, 0, to));
			let next_h = h - old_h + group_h;
			let found = round.try_move((), 1, next_h, |round| {
				self.board.swap(blank, to);
				self.groups[owner].index = index;
				self.groups[owner].h = group_h;
				let found = self.solves(to, blank, next_h, round);
				self.groups[owner].index = old_index;
				self.groups[owner].h = old_h;
				self.board.swap(blank, to);
				found
			});
			if found {
				return true;
			}
		}
		false
	}
}

/// Every move flips the parity of the permutation, and the parity of the blank's distance from home.
fn is_solvable(board: &[u8], cols: usize) -> bool {
	let last = board.len() - 1;
	let blank = board.iter().position(|&tile| tile == 0).unwrap();
	let homes: Vec<usize> =
		board.iter().map(|&tile| (tile as usize + last) % board.len()).collect();
	let mut inversions = 0;
	for (i, home) in homes.iter().enumerate() {
		inversions += homes[i..].iter().filter(|&later| later < home).count();
	}
	let blank_distance = (last / cols - blank / cols) + (last % cols - blank % cols);
	inversions % 2 == blank_distance % 2
}

fn main() {
	let mut input = Scanner::stdin();
	let rows = input.int("the number of rows", 2..=6);
	let cols = input.int("the number of columns", 2..=6);
	let cells: usize = rows * cols;
	if cells > MAX_CELLS {
		input.fail(format!("expected at most {} cells, found {}", MAX_CELLS, cells));
	}
	let count = input.int("the number of boards", 0..=100_000);
	let boards: Vec<Vec<u8>> =
		(0..count).map(|_| input.distinct("a tile", cells, 0..=cells as u8 - 1)).collect();
	input.finish();

	let mut puzzle = Puzzle::new(rows, cols);
	let mut out = Printer::stdout();
	for board in boards {
		if is_solvable(&board, cols) {
			out.line(puzzle.fewest_moves(&board));
		} else {
			out.line(-1);
		}
	}
}
