//! Any shortest solution of each board passes.
use crate::parts::checking::replay_slides;

pub fn check(input: &str, expected: &str, actual: &str) -> Result<(), String> {
	let tiles: Vec<usize> = input.split_whitespace().map(|t| t.parse().unwrap_or(0)).collect();
	replay_slides(&tiles, 3, "udlr", "unsolvable", (expected, actual))
}
