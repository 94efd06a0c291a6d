//! Reads a generated input, and panics where it leaves the judge's bounds.
use crate::common::maps::{Cell, Map};
use crate::common::Edge;
use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::str::{FromStr, Lines, SplitWhitespace};

pub struct Tokens<'a>(SplitWhitespace<'a>);

impl Tokens<'_> {
	/// Gives `read` the tokens of `input`, and it must take them all.
	pub fn read_all<T>(input: &str, read: impl FnOnce(&mut Tokens) -> T) -> T {
		let mut tokens = Tokens(input.split_whitespace());
		let value = read(&mut tokens);
		assert_eq!(tokens.0.next(), None, "the input goes on");
		value
	}

	#[track_caller]
	pub fn within<T: FromStr + PartialOrd + Debug>(&mut self, bounds: RangeInclusive<T>) -> T {
		let token = self.0.next().expect("the input ends early");
		let value = token.parse().ok().filter(|value| bounds.contains(value));
		value.unwrap_or_else(|| panic!("{token} is not in {bounds:?}"))
	}

	/// A decimal, rounded to whole units of 10^-`places`.
	pub fn decimal(&mut self, places: usize, bounds: RangeInclusive<u64>) -> u64 {
		let token = self.0.next().expect("the input ends early");
		let (whole, fraction) = token.split_once('.').unwrap_or((token, ""));
		let tenths = format!("{whole}{fraction:0<0$.0$}", places + 1).parse::<u64>().unwrap();
		let units = (tenths + 5) / 10;
		assert!(bounds.contains(&units), "{token} is out of bounds");
		units
	}

	/// One of `n` vertices that are counted from `first`, as a 0-based one.
	pub fn vertex(&mut self, n: usize, first: usize) -> usize {
		self.within(first..=first + n - 1) - first
	}

	/// `rows cols`, each from 1 to `most`.
	pub fn size(&mut self, most: usize) -> Cell {
		(self.within(1..=most), self.within(1..=most))
	}

	/// `row column`, counted from `first`, as a 0-based cell.
	pub fn cell(&mut self, (rows, cols): Cell, first: usize) -> Cell {
		(self.vertex(rows, first), self.vertex(cols, first))
	}

	/// `rows cols`, each up to 1000, and then a token for each cell. `None` is a wall.
	pub fn matrix(&mut self, cost: fn(&mut Self) -> Option<u64>) -> Map {
		let (rows, cols) = self.size(1000);
		Map((0..rows).map(|_| (0..cols).map(|_| cost(self)).collect()).collect())
	}

	/// The tiles of a sliding puzzle, with 0 for the blank.
	pub fn board<const N: usize>(&mut self) -> [u8; N] {
		self.arrangement(0..N as u8).try_into().unwrap()
	}

	/// A count from 1 to `most`, and then that many cases.
	pub fn cases<T>(&mut self, most: usize, mut read: impl FnMut(&mut Self) -> T) -> Vec<T> {
		let count = self.within(1..=most);
		(0..count).map(|_| read(self)).collect()
	}

	pub fn edges(
		&mut self,
		(n, m, first): (usize, usize, usize),
		mut cost: impl FnMut(&mut Self) -> u64,
	) -> Vec<Edge> {
		(0..m).map(|_| (self.vertex(n, first), self.vertex(n, first), cost(self))).collect()
	}

	pub fn word(&mut self) -> String {
		self.0.next().expect("the input ends early").to_string()
	}

	/// Each of `values`, in any order.
	pub fn arrangement(&mut self, values: impl IntoIterator<Item = u8>) -> Vec<u8> {
		let values = Vec::from_iter(values);
		let found = Vec::from_iter(values.iter().map(|_| self.within(0..=255)));
		assert_same_items(&found, &values);
		found
	}

	/// n from 1 to `most`, and then the numbers from 1 to n in any order.
	pub fn counted_permutation(&mut self, most: u8) -> Vec<u8> {
		let n = self.within(1..=most);
		self.arrangement(1..=n)
	}

	/// `rows cols`, each from 1 to `most`, and then the rows of a map.
	pub fn sized_rows(&mut self, most: usize, alphabet: &str, marks: &str) -> Vec<String> {
		let size = self.size(most);
		self.rows(size, alphabet, marks)
	}

	/// A map's rows. Each of `marks` stands once.
	pub fn rows(
		&mut self,
		(rows, cols): (usize, usize),
		alphabet: &str,
		marks: &str,
	) -> Vec<String> {
		let rows = Vec::from_iter((0..rows).map(|_| self.word()));
		let is_known = |c: char| alphabet.contains(c) || marks.contains(c);
		assert!(rows.iter().all(|row| row.len() == cols && row.chars().all(is_known)));
		assert!(marks.chars().all(|mark| rows.concat().matches(mark).count() == 1));
		rows
	}
}

/// The lines before the last one, which must be `0`.
pub fn lines_before_zero(input: &str) -> Lines<'_> {
	input.strip_suffix("\n0\n").expect("the last line is not 0").lines()
}

pub fn assert_same_items(a: &[u8], b: &[u8]) {
	let [mut a, mut b] = [a.to_vec(), b.to_vec()];
	a.sort_unstable();
	b.sort_unstable();
	assert_eq!(a, b);
}
