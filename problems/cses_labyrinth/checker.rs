//! Any shortest route passes.
use crate::parts::checking::{same_tokens, step, tokens_agree, BAD_CASE};

pub fn check(input: &str, expected: &str, actual: &str) -> Result<(), String> {
	let Some(shortest) = expected.split_whitespace().nth(2) else {
		return same_tokens(input, expected, actual);
	};
	tokens_agree(expected, actual, |wanted, found| wanted == found || wanted == shortest)?;
	let route = actual.split_whitespace().nth(2).unwrap_or_default();

	let map: Vec<&[u8]> = input.split_whitespace().skip(2).map(str::as_bytes).collect();
	let find_start = |(r, row): (usize, &&[u8])| Some((r, row.iter().position(|&b| b == b'A')?));
	let mut at = map.iter().enumerate().find_map(find_start).ok_or(BAD_CASE)?;
	for letter in route.chars() {
		at = step(at, letter, "UDLR", (map.len(), map[0].len()))?;
		if *map[at.0].get(at.1).ok_or(BAD_CASE)? == b'#' {
			return Err(format!("the route enters the wall at {at:?}"));
		}
	}
	if map[at.0][at.1] != b'B' {
		return Err(format!("the route ends at {at:?}, not at B"));
	} else if route.len() != shortest.len() {
		return Err(format!("expected {} moves, found {}", shortest.len(), route.len()));
	}
	Ok(())
}
