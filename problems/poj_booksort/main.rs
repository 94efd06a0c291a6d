//! POJ 3460 Booksort: sort a shelf in at most four block moves.
//!
//! Task: a move exchanges two neighbouring runs of books. Put the books in order.
//! Input: a count; for each case, n (up to 15) and a permutation of 1 to n.
//! Output: a line a case: the fewest moves if 4 or fewer, else `5 or more`.
//! Time limit: 15 s.
//! Memory limit: 64 MB.
//!
//! State: the shelf between two bookends, 0 and n + 1, with its count of wrong neighbour pairs.
//! Heuristic: a third of the wrong pairs, rounded up. A move cuts the shelf in three places, so
//! it mends at most three pairs.
use astar_kit::idastar::{idastar, Puzzle};
use astar_kit::scanner::{Printer, Scanner};

struct Shelf {
	books: Vec<u8>,
	wrong: u64,
}

impl Shelf {
	fn is_wrong_before(&self, i: usize) -> bool {
		self.books[i - 1] + 1 != self.books[i]
	}

	fn wrong_at(&self, cuts: [usize; 3]) -> u64 {
		cuts.iter().filter(|&&i| self.is_wrong_before(i)).count() as u64
	}
}

impl Puzzle for Shelf {
	/// Exchanges the runs `i..j` and `j..k`.
	type Move = [usize; 3];

	fn h(&self) -> u64 {
		(self.wrong + 2) / 3
	}

	fn is_goal(&self) -> bool {
		self.wrong == 0
	}

	/// Books already in sequence can stay glued together: dropping all but one of them from any
	/// plan leaves a plan that is no longer. So only wrong pairs are cut.
	fn moves(&self, _last: Option<[usize; 3]>, out: &mut Vec<[usize; 3]>) {
		let cuts: Vec<usize> = (1..self.books.len()).filter(|&i| self.is_wrong_before(i)).collect();
		for (a, &i) in cuts.iter().enumerate() {
			for (b, &j) in cuts.iter().enumerate().skip(a + 1) {
				out.extend(cuts[b + 1..].iter().map(|&k| [i, j, k]));
			}
		}
	}

	fn make(&mut self, [i, j, k]: [usize; 3]) -> u64 {
		self.wrong -= self.wrong_at([i, j, k]);
		self.books[i..k].rotate_left(j - i);
		self.wrong += self.wrong_at([i, i + k - j, k]);
		1
	}

	fn unmake(&mut self, [i, j, k]: [usize; 3]) {
		self.make([i, i + k - j, k]);
	}
}

fn read_shelf(input: &mut Scanner) -> Shelf {
	let n: u8 = input.int("the number of books", 1..=200);
	let books = [vec![0], input.distinct("a book", n as usize, 1..=n), vec![n + 1]].concat();
	Shelf { wrong: books.windows(2).filter(|pair| pair[0] + 1 != pair[1]).count() as u64, books }
}

fn main() {
	let mut input = Scanner::stdin();
	let count = input.int("the number of cases", 0..=1000);
	let shelves: Vec<Shelf> = (0..count).map(|_| read_shelf(&mut input)).collect();
	input.finish();

	let mut out = Printer::stdout();
	for mut shelf in shelves {
		match idastar(&mut shelf, 4) {
			Some(plan) => out.line(plan.cost),
			None => out.line("5 or more"),
		}
	}
}
