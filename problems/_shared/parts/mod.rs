//! What the problems' generators and checkers share. No solution uses it.
//!
//! A case must be the same on every machine: take nothing from a `HashMap`'s order, or from a
//! float function such as `sin`.
use astar_kit::seeded_rng::Rng;
use std::fmt::{Display, Write};

pub mod boards;
pub mod checking;
pub mod graphs;
pub mod maps;
pub mod mazes;

/// One generated case. Its seed depends on its name alone.
pub struct Recipe {
	/// A short word that is safe in a file name.
	pub name: &'static str,
	/// Tells a learner who fails the case what it is for.
	pub purpose: &'static str,
	pub make: fn(&mut Rng) -> String,
}

/// Each item on a line of its own.
pub fn lines<T: Display>(items: impl IntoIterator<Item = T>) -> String {
	each_followed_by('\n', items)
}

/// The items with a space between them, and no line break.
pub fn spaced<T: Display>(items: impl IntoIterator<Item = T>) -> String {
	let mut text = each_followed_by(' ', items);
	text.pop();
	text
}

fn each_followed_by<T: Display>(end: char, items: impl IntoIterator<Item = T>) -> String {
	let mut text = String::new();
	for item in items {
		write!(text, "{item}{end}").expect("a String takes any text");
	}
	text
}

/// `units` of 10^-`places`, with no zeros at the end and no point in a whole number.
pub fn decimal(units: u64, places: u32) -> String {
	let (one, width) = (10u64.pow(places), places as usize);
	let text = format!("{}.{:0width$}", units / one, units % one);
	text.trim_end_matches('0').trim_end_matches('.').to_string()
}

/// More ways to draw from an `Rng`.
pub trait Draw {
	/// One of `0..end`.
	fn below(&mut self, end: usize) -> usize;

	/// True `percent` times in a hundred.
	fn chance(&mut self, percent: usize) -> bool {
		self.below(100) < percent
	}

	fn pick<T: Clone>(&mut self, items: &[T]) -> T {
		items[self.below(items.len())].clone()
	}

	fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T>;
}

impl Draw for Rng {
	fn below(&mut self, end: usize) -> usize {
		self.range(1..=end) - 1
	}

	fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
		let mut items: Vec<T> = items.into_iter().collect();
		self.shuffle(&mut items);
		items
	}
}
