//! Any shortest chain passes.
use crate::parts::checking::{mismatch, Checked, BAD_CASE};

pub fn check(_input: &str, expected: &str, actual: &str) -> Checked {
	let is_filled = |line: &&str| !line.trim().is_empty();
	let mut lines = actual.lines().filter(is_filled);
	for (number, wanted) in (1..).zip(expected.lines().filter(is_filled)) {
		let line = lines.next().ok_or(format!("chain {number}: its line is missing"))?;
		let wanted = numbers(wanted).ok_or(BAD_CASE)?;
		check_chain(&wanted, line).map_err(|fault| format!("chain {number}: {fault}"))?;
	}
	lines.next().map_or(Ok(None), |line| Err(mismatch(None, Some(line))))
}

fn numbers(line: &str) -> Option<Vec<u32>> {
	line.split_whitespace().map(|word| word.parse().ok()).collect()
}

fn check_chain(wanted: &[u32], line: &str) -> Result<(), String> {
	let chain = numbers(line).ok_or("expected only whole numbers")?;
	let n = wanted[wanted.len() - 1];
	if (chain.first(), chain.last()) != (Some(&1), Some(&n)) {
		return Err(format!("expected it to run from 1 to {n}"));
	} else if chain.len() != wanted.len() {
		return Err(format!("expected {} numbers, found {}", wanted.len(), chain.len()));
	}
	for (i, &sum) in chain.iter().enumerate().skip(1) {
		if sum <= chain[i - 1] {
			return Err(format!("{sum} is not above the number before it"));
		} else if !chain[..i].iter().any(|part| chain[..i].contains(&(sum - part))) {
			return Err(format!("{sum} is no sum of two earlier numbers"));
		}
	}
	Ok(())
}
