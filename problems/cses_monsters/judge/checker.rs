//! Any safe route to the border passes, if it has at most n·m steps.
use crate::parts::checking::{mismatch, same_tokens, step, walk, Checked, BAD_CASE};
use std::collections::VecDeque;

pub fn check(input: &str, expected: &str, actual: &str) -> Checked {
	if expected.split_whitespace().next() != Some("YES") {
		return same_tokens(expected, actual);
	}
	let words: Vec<&str> = actual.split_whitespace().take(4).collect();
	let (length, route) = match words[..] {
		["YES", length] => (length, ""),
		["YES", length, route] => (length, route),
		["YES", _, _, more] => return Err(mismatch(None, Some(more))),
		["YES"] => return Err("expected the length, found the end of output".into()),
		_ => return Err(mismatch(Some("YES"), words.first().copied())),
	};
	let map: Vec<&[u8]> = input.split_whitespace().skip(2).map(str::as_bytes).collect();
	let size = (map.len(), map.first().ok_or(BAD_CASE)?.len());
	if map.iter().any(|row| row.len() != size.1) {
		return Err(BAD_CASE.into());
	} else if length != route.len().to_string() {
		return Err(format!("the route has {} moves, which is not the length given", route.len()));
	} else if route.len() > size.0 * size.1 {
		return Err(format!("expected at most {} moves, found {length}", size.0 * size.1));
	}
	let (cells, arrival) = (walk(&map, route)?, monster_arrivals(&map, size));
	if let Some((time, cell)) = cells.iter().enumerate().find(|(t, (r, c))| arrival[*r][*c] <= *t) {
		return Err(format!("a monster can be at {cell:?} after move {time}"));
	}
	match cells[route.len()] {
		(r, c) if r == 0 || c == 0 || r + 1 == size.0 || c + 1 == size.1 => Ok(None),
		end => Err(format!("the route ends at {end:?}, not on the border")),
	}
}

fn monster_arrivals(map: &[&[u8]], size: (usize, usize)) -> Vec<Vec<usize>> {
	let cells = (0..size.0).flat_map(|r| (0..size.1).map(move |c| (r, c)));
	let mut queue: VecDeque<_> = cells.filter(|&(r, c)| map[r][c] == b'M').collect();
	let mut arrival = vec![vec![usize::MAX; size.1]; size.0];
	for &(r, c) in &queue {
		arrival[r][c] = 0;
	}
	while let Some(from) = queue.pop_front() {
		for (r, c) in "UDLR".chars().filter_map(|letter| step(from, letter, "UDLR", size).ok()) {
			if map[r][c] != b'#' && arrival[r][c] == usize::MAX {
				arrival[r][c] = arrival[from.0][from.1] + 1;
				queue.push_back((r, c));
			}
		}
	}
	arrival
}
