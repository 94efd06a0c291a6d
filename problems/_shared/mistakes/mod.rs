//! Searches that make a mistake on request. Every problem's `wrong.rs` is built from them.
//!
//! The environment variable `MISTAKE` names the mistake, or several with `+` between them.
//! Without it, each search is correct.
// Each problem uses only a part of this module.
#![allow(dead_code)]

pub mod best_first;
pub mod both_ends;
pub mod grid;
pub mod tiles;
pub mod unit_cost;
pub mod walks;

use std::fmt::Display;
use std::sync::LazyLock;

static CHOSEN: LazyLock<Vec<String>> = LazyLock::new(|| {
	let names = std::env::var("MISTAKE").unwrap_or_default();
	names.split('+').map(String::from).collect()
});

pub fn makes(mistake: &str) -> bool {
	CHOSEN.iter().any(|chosen| chosen == mistake)
}

pub fn makes_any(mistakes: &[&str]) -> bool {
	mistakes.iter().any(|mistake| makes(mistake))
}

pub fn print_or(answer: Option<impl Display>, otherwise: &str) {
	match answer {
		Some(answer) => println!("{answer}"),
		None => println!("{otherwise}"),
	}
}

/// A sum, as the solution stores it.
pub fn stored(sum: u64) -> u64 {
	if makes("sums_in_32_bits") {
		sum as u32 as u64
	} else {
		sum
	}
}

/// A hundred times g + h, so that h can be inflated by one percent.
pub fn priority(g: u64, h: u64) -> u128 {
	let percent = if makes("inflated_h") {
		101
	} else if makes("doubled_h") {
		200
	} else if makes("no_heuristic") {
		0
	} else {
		100
	};
	100 * g as u128 + percent * h as u128
}

/// The most moves that the solution tries, where the problem allows `limit`.
pub fn depth_limit(limit: usize) -> usize {
	if makes("stops_before_the_limit") {
		limit.saturating_sub(1)
	} else if makes("passes_the_limit") {
		limit + 1
	} else {
		limit
	}
}
