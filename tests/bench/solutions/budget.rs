//! The time and memory that a solution may use on its hardest input.
use crate::common::header;
use std::fs;
use std::path::Path;

pub struct Budget {
	pub seconds: f64,
	pub megabytes: u64,
}

/// The first line of `budget.txt`, which is "none" or has the form "0.5 s, 128 MB". Without that
/// file, it is a quarter of the judge's time and all of its memory, where those are known.
pub fn of(folder: &Path) -> Option<Budget> {
	let Ok(text) = fs::read_to_string(folder.join("judge/budget.txt")) else {
		let source = fs::read_to_string(folder.join("main.rs")).unwrap();
		let seconds = header::time_limit(&source).map_or(0.25, |limit| limit / 4.0);
		return Some(Budget { seconds, megabytes: header::memory_limit(&source).unwrap_or(64) });
	};
	match text.split_whitespace().collect::<Vec<_>>()[..] {
		["none", ..] => None,
		[seconds, "s,", megabytes, "MB", ..] => Some(Budget {
			seconds: seconds.parse().unwrap(),
			megabytes: megabytes.parse().unwrap(),
		}),
		_ => panic!("the budget.txt in {folder:?} must start like \"0.5 s, 128 MB\" or \"none\""),
	}
}
