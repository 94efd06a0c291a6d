//! Any shortest path that repeats no vertex passes.
use crate::parts::checking::{mismatch, same_tokens, Checked, BAD_CASE};
use std::collections::{HashMap, HashSet};

fn numbers(text: &str) -> Option<Vec<u64>> {
	text.split_whitespace().map(|word| word.parse().ok()).collect()
}

pub fn check(input: &str, expected: &str, actual: &str) -> Checked {
	let (wanted, found) = (expected.split_whitespace().next(), actual.split_whitespace().next());
	if wanted == Some("-1") {
		return same_tokens(expected, actual);
	} else if wanted != found {
		return Err(mismatch(wanted, found));
	}
	let (input, actual) = (numbers(input).ok_or(BAD_CASE)?, numbers(actual).unwrap_or_default());
	let [_, m, s, t, ref edges @ ..] = input[..] else { return Err(BAD_CASE.into()) };
	let [length, count, ref path @ ..] = actual[..] else {
		return Err("expected a length, an edge count and edges, all numbers".into());
	};
	if count.checked_mul(2) != Some(path.len() as u64) {
		return Err(format!("expected {count} edges, found {} numbers", path.len()));
	}
	let mut cheapest = HashMap::new();
	for edge in edges.chunks_exact(3).take(m as usize) {
		let cost = cheapest.entry(&edge[..2]).or_insert(edge[2]);
		*cost = edge[2].min(*cost);
	}
	let (mut at, mut total, mut visited) = (s, 0u64, HashSet::from([s]));
	for edge in path.chunks(2) {
		match cheapest.get(edge) {
			Some(&cost) if edge[0] == at => total = total.saturating_add(cost),
			_ => return Err(format!("{edge:?} is no edge out of {at}")),
		}
		at = edge[1];
		if !visited.insert(at) {
			return Err(format!("the path repeats vertex {at}"));
		}
	}
	if (at, total) != (t, length) {
		return Err(format!("expected to reach {t} at cost {length}, found {at} at cost {total}"));
	}
	Ok(None)
}
