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
use astar_kit::idastar::{idastar, Children};
use astar_kit::scanner::Scanner;
use std::fmt::Write;

const MAX_MOVES: u64 = 4;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Shelf {
	books: Vec<u8>,
	breaks: u64,
}

fn h(breaks: u64) -> u64 {
	(breaks + 2) / 3
}

/// A move exchanges the blocks `i..j` and `j..k`. Books that are already in sequence can stay together,
/// as if they were one book. This never makes a plan longer, so only the breaks are cut.
fn moves(shelf: &Shelf, out: &mut Children<Shelf>) {
	let books = &shelf.books;
	let follows = |left: usize, right: usize| books[left] + 1 == books[right];
	let cuts: Vec<usize> = (1..books.len()).filter(|&i| !follows(i - 1, i)).collect();
	for (a, &i) in cuts.iter().enumerate() {
		for (b, &j) in cuts.iter().enumerate().skip(a + 1) {
			for &k in &cuts[b + 1..] {
				let mended =
					follows(i - 1, j) as u64 + follows(k - 1, i) as u64 + follows(j - 1, k) as u64;
				let breaks = shelf.breaks - mended;
				// Most moves are cut off, so test the bound before the shelf is copied.
				if out.fits(1, h(breaks)) {
					let mut books = books.clone();
					books[i..k].rotate_left(j - i);
					out.push((Shelf { books, breaks }, 1));
				}
			}
		}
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
	let is_sorted = |shelf: &Shelf| shelf.breaks == 0;
	for shelf in shelves {
		match idastar(shelf, moves, |shelf| h(shelf.breaks), is_sorted, MAX_MOVES) {
			Some(plan) => writeln!(out, "{}", plan.cost).unwrap(),
			None => writeln!(out, "5 or more").unwrap(),
		}
	}
	print!("{}", out);
}
