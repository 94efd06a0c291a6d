//! USACO Magic Squares (Luogu P2730): find the first shortest way to shuffle a 2×4 board.
//!
//! Task: a 2×4 board is listed clockwise from the top left, and it starts as 1 to 8. Move A turns
//! that list into `8 7 6 5 4 3 2 1`. Move B turns it into `4 1 2 3 6 7 8 5`, and move C turns it
//! into `1 7 2 4 5 3 6 8`. Reach the target board.
//! Input: eight numbers list the target.
//! Output: print the fewest moves on one line. On the next line, print the alphabetically first
//! sequence of that length. That line is empty if no move is needed.
//!
//! State: the place of each tile in the list.
//! Heuristic: there are six pattern databases, each for four of the tiles, and h is the highest of
//! their values. A plan for the whole board is also a plan for any four of its tiles.
use astar_kit::idastar::{idastar, Puzzle};
use astar_kit::scanner::Scanner;
use std::collections::VecDeque;

/// After move m, place i holds the tile from place `SOURCE[m][i]`.
const SOURCE: [[usize; 8]; 3] =
	[[7, 6, 5, 4, 3, 2, 1, 0], [3, 0, 1, 2, 5, 6, 7, 4], [0, 6, 1, 3, 4, 2, 5, 7]];
/// Move m takes the tile at place i to place `DESTINATION[m][i]`.
const DESTINATION: [[usize; 8]; 3] =
	[[7, 6, 5, 4, 3, 2, 1, 0], [1, 2, 3, 0, 7, 4, 5, 6], [0, 2, 5, 3, 4, 6, 1, 7]];
const MOVE_A: usize = 0;
const PATTERNS: [Pattern; 6] =
	[[0, 1, 2, 3], [4, 5, 6, 7], [0, 2, 4, 6], [1, 3, 5, 7], [0, 1, 4, 5], [2, 3, 6, 7]];
/// No target needs more moves.
const MAX_MOVES: u64 = 22;

type Places = [usize; 8];
/// The tiles that one pattern database follows.
type Pattern = [usize; 4];

/// Reads the places of a pattern's tiles as the digits of a number in base 8.
fn index(places: &Places, pattern: &Pattern) -> usize {
	let mut index = 0;
	for &tile in pattern {
		index = index * 8 + places[tile];
	}
	index
}

fn before(places: &Places, m: usize) -> Places {
	places.map(|place| SOURCE[m][place])
}

/// Runs a BFS from the target. B and C do not undo themselves, so the BFS must step backward.
fn pattern_database(target: Places, pattern: &Pattern) -> Vec<u64> {
	let mut table = vec![u64::MAX; 8 * 8 * 8 * 8];
	table[index(&target, pattern)] = 0;
	let mut queue = VecDeque::new();
	queue.push_back(target);
	while let Some(places) = queue.pop_front() {
		for m in 0..3 {
			let earlier = before(&places, m);
			if table[index(&earlier, pattern)] == u64::MAX {
				table[index(&earlier, pattern)] = table[index(&places, pattern)] + 1;
				queue.push_back(earlier);
			}
		}
	}
	table
}

struct Board {
	places: Places,
	target: Places,
	tables: [Vec<u64>; 6],
}

impl Puzzle for Board {
	type Move = usize;

	fn h(&self) -> u64 {
		let mut highest = 0;
		for (table, pattern) in self.tables.iter().zip(&PATTERNS) {
			highest = highest.max(table[index(&self.places, pattern)]);
		}
		highest
	}

	fn is_goal(&self) -> bool {
		self.places == self.target
	}

	fn moves(&self, last: Option<usize>, out: &mut Vec<usize>) {
		// Only A undoes itself.
		if last != Some(MOVE_A) {
			out.push(MOVE_A);
		}
		out.extend([1, 2]);
	}

	fn make(&mut self, m: usize) -> u64 {
		self.places = self.places.map(|place| DESTINATION[m][place]);
		1
	}

	fn unmake(&mut self, m: usize) {
		self.places = before(&self.places, m);
	}
}

fn main() {
	let mut input = Scanner::stdin();
	let tiles = input.distinct("a tile", 8, 1..=8);
	input.finish();

	let mut target = [0; 8];
	for (place, &tile) in tiles.iter().enumerate() {
		target[tile as usize - 1] = place;
	}
	let tables = PATTERNS.map(|pattern| pattern_database(target, &pattern));
	let mut board = Board { places: [0, 1, 2, 3, 4, 5, 6, 7], target, tables };
	let plan = idastar(&mut board, MAX_MOVES).expect("every target can be reached");
	let letters: String = plan.moves.iter().map(|&m| ['A', 'B', 'C'][m]).collect();
	println!("{}\n{}", plan.cost, letters);
}
