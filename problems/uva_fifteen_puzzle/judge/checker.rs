//! Any solution of up to 50 moves passes, and so does any shortest one.
use crate::parts::checking::{replay_slides, Checked, BAD_CASE};

pub fn check(input: &str, expected: &str, actual: &str) -> Checked {
	let mut numbers = input.split_whitespace().map_while(|word| word.parse::<usize>().ok());
	let count = numbers.next().ok_or(BAD_CASE)?;
	let tiles: Vec<usize> = numbers.take(count.saturating_mul(16)).collect();
	replay_slides(&tiles, 4, "UDLR", ("This puzzle is not solvable.", 50), (expected, actual))
}
