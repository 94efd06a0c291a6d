//! Any shortest route passes.
use crate::parts::checking::{same_tokens, tokens_agree, walk, Checked};

pub fn check(input: &str, expected: &str, actual: &str) -> Checked {
	let Some(shortest) = expected.split_whitespace().nth(2) else {
		return same_tokens(expected, actual);
	};
	tokens_agree(expected, actual, |wanted, found| wanted == found || wanted == shortest)?;
	let route = actual.split_whitespace().nth(2).unwrap_or_default();
	let map: Vec<&[u8]> = input.split_whitespace().skip(2).map(str::as_bytes).collect();
	let end = walk(&map, route)?[route.len()];
	if map[end.0][end.1] != b'B' {
		return Err(format!("the route ends at {end:?}, not at B"));
	} else if route.len() != shortest.len() {
		return Err(format!("expected {} moves, found {}", shortest.len(), route.len()));
	}
	Ok(None)
}
