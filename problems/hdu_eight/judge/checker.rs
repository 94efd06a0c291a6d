//! Any solution of each board passes, shortest or not.
use crate::parts::checking::{replay_slides, Checked};

pub fn check(input: &str, expected: &str, actual: &str) -> Checked {
	let tiles: Vec<usize> = input.split_whitespace().map(|t| t.parse().unwrap_or(0)).collect();
	replay_slides(&tiles, 3, "udlr", ("unsolvable", usize::MAX), (expected, actual))
}
