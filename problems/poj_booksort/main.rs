//! POJ 3460 Booksort: sort a shelf with at most four block moves.
//!
//! Task: a move exchanges two blocks of books that are next to each other. Put the books in order.
//! Input: the first line has the number of cases. Each case has n (up to 15), and then a
//! permutation of 1 to n.
//! Output: print one line for each case. It has the fewest moves if 4 are enough, or else
//! `5 or more`.
//! Time limit: 15 s.
//! Memory limit: 64 MB.
//!
//! State: the shelf between two bookends, 0 and n + 1. A break is a place where a book does not
//! follow the one before it. The state keeps its number of breaks up to date.
//! Heuristic: a third of the breaks, rounded up. A move cuts the shelf in three places, so it
//! removes at most three breaks.
use astar_kit::idastar::{idastar, Puzzle};
use astar_kit::scanner::Scanner;
use std::fmt::Write;

const MAX_MOVES: u64 = 4;

/// The move `[i, j, k]` exchanges the blocks `i..j` and `j..k`.
type Cuts = [usize; 3];

/// Returns the places of the same cuts after the exchange.
fn cuts_after([i, j, k]: Cuts) -> Cuts {
	[i, i + (k - j), k]
}

struct Shelf {
	books: Vec<u8>,
	breaks: u64,
}

impl Shelf {
	fn has_break_before(&self, i: usize) -> bool {
		self.books[i - 1] + 1 != self.books[i]
	}

	fn breaks_at(&self, cuts: Cuts) -> u64 {
		cuts.iter().filter(|&&i| self.has_break_before(i)).count() as u64
	}
}

impl Puzzle for Shelf {
	type Move = Cuts;

	fn h(&self) -> u64 {
		(self.breaks + 2) / 3
	}

	fn is_goal(&self) -> bool {
		self.breaks == 0
	}

	/// Books that are already in sequence can stay together, as if they were one book. This never
	/// makes a plan longer, so only the breaks are cut.
	fn moves(&self, _last: Option<Cuts>, out: &mut Vec<Cuts>) {
		let places: Vec<usize> =
			(1..self.books.len()).filter(|&i| self.has_break_before(i)).collect();
		for a in 0..places.len() {
			for b in a + 1..places.len() {
				out.extend(places[b + 1..].iter().map(|&k| [places[a], places[b], k]));
			}
		}
	}

	fn make(&mut self, cuts: Cuts) -> u64 {
		let [i, j, k] = cuts;
		self.breaks -= self.breaks_at(cuts);
		self.books[i..k].rotate_left(j - i);
		self.breaks += self.breaks_at(cuts_after(cuts));
		1
	}

	fn unmake(&mut self, cuts: Cuts) {
		self.make(cuts_after(cuts));
	}
}

fn read_shelf(input: &mut Scanner) -> Shelf {
	let n: u8 = input.int("the number of books", 1..=200);
	let mut books = input.distinct("a book", n as usize, 1..=n);
	books.insert(0, 0);
	books.push(n + 1);
	let breaks = books.windows(2).filter(|pair| pair[0] + 1 != pair[1]).count() as u64;
	Shelf { books, breaks }
}

fn main() {
	let mut input = Scanner::stdin();
	let count = input.int("the number of cases", 0..=1000);
	let shelves: Vec<Shelf> = (0..count).map(|_| read_shelf(&mut input)).collect();
	input.finish();

	let mut out = String::new();
	for mut shelf in shelves {
		match idastar(&mut shelf, MAX_MOVES) {
			Some(plan) => writeln!(out, "{}", plan.cost).unwrap(),
			None => writeln!(out, "5 or more").unwrap(),
		}
	}
	print!("{}", out);
}
