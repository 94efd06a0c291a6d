//! USACO Magic Squares (Luogu P2730): the first shortest way to shuffle a 2×4 board.
//!
//! Task: a 2×4 board is listed clockwise from the top left, and starts as 1 to 8. Move A turns
//! that listing into `8 7 6 5 4 3 2 1`, B into `4 1 2 3 6 7 8 5`, and C into `1 7 2 4 5 3 6 8`.
//! Input: the target's listing.
//! Output: the fewest moves, then the alphabetically first such sequence (an empty line for 0).
//!
//! State: the place of each tile in the listing.
//! Heuristic: for each of six sets of four tiles, a table of the moves that those four alone
//! need; take the most. A plan for the whole board is a plan for any four of its tiles.
use astar_kit::idastar::{idastar, Puzzle};
use astar_kit::scanner::{Printer, Scanner};

/// After move m, place i holds the tile from place `SOURCE[m][i]`.
const SOURCE: [[usize; 8]; 3] =
	[[7, 6, 5, 4, 3, 2, 1, 0], [3, 0, 1, 2, 5, 6, 7, 4], [0, 6, 1, 3, 4, 2, 5, 7]];
const PATTERNS: [[usize; 4]; 6] =
	[[0, 1, 2, 3], [4, 5, 6, 7], [0, 2, 4, 6], [1, 3, 5, 7], [0, 1, 4, 5], [2, 3, 6, 7]];
/// Every target lies within this many moves.
const DEEPEST: u64 = 22;

type Places = [usize; 8];

fn key(places: &Places, pattern: &[usize; 4]) -> usize {
	pattern.iter().fold(0, |key, &tile| key * 8 + places[tile])
}

fn before(places: &Places, m: usize) -> Places {
	places.map(|place| SOURCE[m][place])
}

/// Breadth first from the target. B and C do not undo themselves, so it must step backward.
fn pattern_table(target: Places, pattern: &[usize; 4]) -> Vec<u64> {
	let mut table = vec![u64::MAX; 1 << 12];
	table[key(&target, pattern)] = 0;
	let mut queue = std::collections::VecDeque::from(vec![target]);
	while let Some(places) = queue.pop_front() {
		for earlier in (0..3).map(|m| before(&places, m)) {
			if table[key(&earlier, pattern)] == u64::MAX {
				table[key(&earlier, pattern)] = table[key(&places, pattern)] + 1;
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
		let tables = self.tables.iter().zip(&PATTERNS);
		tables.fold(0, |most, (table, pattern)| most.max(table[key(&self.places, pattern)]))
	}

	fn is_goal(&self) -> bool {
		self.places == self.target
	}

	fn moves(&self, last: Option<usize>, out: &mut Vec<usize>) {
		out.extend(if last == Some(0) { 1..3 } else { 0..3 }); // only A undoes itself
	}

	fn make(&mut self, m: usize) -> u64 {
		for _ in 0..3 {
			self.unmake(m); // any move done four times changes nothing
		}
		1
	}

	fn unmake(&mut self, m: usize) {
		self.places = before(&self.places, m);
	}
}

fn main() {
	let (mut input, mut target) = (Scanner::stdin(), [0; 8]);
	for (place, tile) in input.distinct("a tile", 8, 1..=8).into_iter().enumerate() {
		target[tile as usize - 1] = place;
	}
	input.finish();

	let tables = PATTERNS.map(|pattern| pattern_table(target, &pattern));
	let mut board = Board { places: [0, 1, 2, 3, 4, 5, 6, 7], target, tables };
	let plan = idastar(&mut board, DEEPEST).expect("every target can be reached");
	let letters: String = plan.moves.iter().map(|&m| ['A', 'B', 'C'][m]).collect();
	Printer::stdout().line(format_args!("{}\n{}", plan.cost, letters));
}
