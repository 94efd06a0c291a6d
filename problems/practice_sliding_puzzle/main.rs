//! Practice sliding puzzle: solve many boards of any shape with up to 15 cells.
//!
//! Task: a move slides a tile into the blank. The goal is 1, 2, 3 and so on, with the blank last.
//! Input: the first line has `rows cols q`. Both sides are from 2 to 6, and there are at most 15
//! cells. Then q boards follow, row by row, with 0 for the blank. q is at most 2000. It is at most
//! 200 for 2×6 or 6×2, and at most 20 for 3×5 or 5×3. A solvable board of more than 10 cells is
//! drawn at random. A solvable 3×5 or 5×3 board also needs at most 62 moves.
//! Output: print the fewest moves for each board on its own line, or `-1` if it has no solution.
//!
//! State: the tiles, and the index of their placing in each pattern database.
//! Heuristic: the tiles are split into groups, and each group has a pattern database that also
//! follows the blank. A database counts only the moves of its own tiles, so they can be added.
//! The tiles are split in two different ways, and h is the higher of the two sums. With only one
//! split, the hardest 3×5 boards would take too long.
use astar_kit::pattern_table::PatternTable;
use astar_kit::plain_deepening::{deepen, Round};
use astar_kit::scanner::{refuse, Scanner};
use std::cell::Cell;
use std::fmt::Write;
use std::mem::replace;

const MAX_CELLS: usize = 15;
/// No board of at most 15 cells needs this many moves.
const MAX_MOVES: u64 = 200;
/// Some 3×5 boards need many minutes. This limit is reached within seconds.
const MAX_EXPANDED: u64 = 250_000_000;
/// With five tiles, building the databases usually takes longer than it saves.
const TILES_PER_GROUP: usize = 4;
const MAX_GROUPS: usize = 4;
/// The blank is the first piece in each database, and the group's tiles follow it.
const BLANK_PIECE: usize = 0;

/// One way to split the tiles into groups, with a pattern database for each group.
struct Partition {
	groups: Vec<Vec<usize>>,
	tables: Vec<PatternTable>,
	/// For each tile, its group and its piece in that group's database.
	owners: [(usize, usize); MAX_CELLS],
}

/// What the databases of one partition say about a board.
#[derive(Default)]
struct Estimate {
	/// The index of each group's placing, with the blank at cell 0. Most moves do not change it.
	indexes: [usize; MAX_GROUPS],
	values: [u64; MAX_GROUPS],
	sum: u64,
}

/// The parts of an `Estimate` that one slide changes.
struct Change {
	group: usize,
	index: usize,
	value: u64,
	sum: u64,
}

impl Estimate {
	/// Makes a change, and returns the change that undoes it.
	fn apply(&mut self, Change { group, index, value, sum }: Change) -> Change {
		Change {
			group,
			index: replace(&mut self.indexes[group], index),
			value: replace(&mut self.values[group], value),
			sum: replace(&mut self.sum, sum),
		}
	}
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
			// Only a move of one of the group's own tiles is counted.
			let cost = if places.contains(&to) { 1 } else { 0 };
			out.push((next, cost));
		}
	};
	PatternTable::new(beside.len(), [goal], moves)
}

impl Partition {
	fn new(tiles: &[usize], beside: &[Vec<usize>]) -> Partition {
		let groups: Vec<Vec<usize>> =
			tiles.chunks(TILES_PER_GROUP).map(|group| group.to_vec()).collect();
		let mut tables = Vec::new();
		let mut owners = [(0, 0); MAX_CELLS];
		for (group, tiles) in groups.iter().enumerate() {
			for (i, &tile) in tiles.iter().enumerate() {
				owners[tile] = (group, i + 1);
			}
			tables.push(match tiles.len() {
				1 => build_table::<2>(tiles, beside),
				2 => build_table::<3>(tiles, beside),
				3 => build_table::<4>(tiles, beside),
				_ => build_table::<{ TILES_PER_GROUP + 1 }>(tiles, beside),
			});
		}
		Partition { groups, tables, owners }
	}

	fn estimate(&self, cell_of: &[usize]) -> Estimate {
		let mut estimate = Estimate::default();
		for (group, table) in self.tables.iter().enumerate() {
			let mut places = vec![0];
			places.extend(self.groups[group].iter().map(|&tile| cell_of[tile]));
			estimate.indexes[group] = table.index(&places);
			places[BLANK_PIECE] = cell_of[0];
			estimate.values[group] = table.h(&places);
			estimate.sum += estimate.values[group];
		}
		estimate
	}

	/// Works out the effect of a slide. The move is free in the other groups, so their values stay.
	#[inline(always)]
	fn change(&self, estimate: &Estimate, tile: usize, from: usize, to: usize) -> Change {
		let (group, piece) = self.owners[tile];
		let table = &self.tables[group];
		let index = table.index_after(estimate.indexes[group], piece, from, to);
		let value = table.h_at(table.index_after(index, BLANK_PIECE, 0, from));
		Change { group, index, value, sum: estimate.sum - estimate.values[group] + value }
	}
}

struct Puzzle {
	/// The cells that share a side with each cell.
	beside: Vec<Vec<usize>>,
	partitions: [Partition; 2],
	expanded: Cell<u64>,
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
		let first = Partition::new(&tiles, &beside);
		// Starting from the other end joins the tiles that the first partition keeps apart.
		tiles.reverse();
		let second = Partition::new(&tiles, &beside);
		Puzzle { beside, partitions: [first, second], expanded: Cell::new(0) }
	}

	fn fewest_moves(&self, board: &mut [u8]) -> u64 {
		let mut cell_of = [0; MAX_CELLS];
		for (cell, &tile) in board.iter().enumerate() {
			cell_of[tile as usize] = cell;
		}
		let blank = cell_of[0];
		let mut estimates = [0, 1].map(|i| self.partitions[i].estimate(&cell_of));
		let h = estimates[0].sum.max(estimates[1].sum);
		let search =
			|round: &mut Round<()>| self.solves(board, blank, blank, &mut estimates, round);
		deepen(h, MAX_MOVES, search).unwrap().cost
	}

	fn solves(
		&self,
		board: &mut [u8],
		blank: usize,
		last_blank: usize,
		estimates: &mut [Estimate; 2],
		round: &mut Round<()>,
	) -> bool {
		if estimates[0].sum == 0 {
			return true;
		}
		self.expanded.set(self.expanded.get() + 1);
		if self.expanded.get() > MAX_EXPANDED {
			refuse("the search gave up, because these boards need too much work");
		}
		for &cell in &self.beside[blank] {
			if cell == last_blank {
				continue;
			}
			let tile = board[cell] as usize;
			let first = self.partitions[0].change(&estimates[0], tile, cell, blank);
			let second = self.partitions[1].change(&estimates[1], tile, cell, blank);
			let found = round.try_move((), 1, first.sum.max(second.sum), |round| {
				board.swap(blank, cell);
				let undo_first = estimates[0].apply(first);
				let undo_second = estimates[1].apply(second);
				let found = self.solves(board, cell, blank, estimates, round);
				estimates[0].apply(undo_first);
				estimates[1].apply(undo_second);
				board.swap(blank, cell);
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
	let home_of = |&tile: &u8| if tile == 0 { last } else { tile as usize - 1 };
	let homes: Vec<usize> = board.iter().map(home_of).collect();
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

	let puzzle = Puzzle::new(rows, cols);
	let mut out = String::new();
	for mut board in boards {
		if is_solvable(&board, cols) {
			writeln!(out, "{}", puzzle.fewest_moves(&mut board)).unwrap();
		} else {
			writeln!(out, "-1").unwrap();
		}
	}
	print!("{}", out);
}
