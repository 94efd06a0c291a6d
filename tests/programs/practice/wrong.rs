//! A wrong solution, kept as small edits of a right one.
use super::{by_hand_file, plain_file};
use crate::process::read;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fails {
	WrongAnswer,
	Crash,
	/// Out of time, even when given several times the limit, or out of memory: which comes first
	/// depends on the machine.
	TooCostly,
}

pub struct Wrong {
	pub mistake: &'static str,
	pub fails: Fails,
	/// The recipe that exposes it, or "tiny" for any of the tiny cases.
	pub case: &'static str,
	right_file: fn(&str) -> String,
	edits: Vec<(&'static str, &'static str)>,
}

/// The by-hand solution with each (old, new) edit made in turn. Each `old` must occur just once.
pub fn wrong(
	mistake: &'static str,
	fails: Fails,
	case: &'static str,
	edits: &[(&'static str, &'static str)],
) -> Wrong {
	Wrong { mistake, fails, case, right_file: by_hand_file, edits: edits.to_vec() }
}

impl Wrong {
	/// Makes the edits in the problem's `plain.rs` instead.
	pub fn of_plain(self) -> Wrong {
		Wrong { right_file: plain_file, ..self }
	}

	pub fn source(&self, problem: &str) -> String {
		let file = (self.right_file)(problem);
		self.edits.iter().fold(read(&file), |source, (old, new)| {
			let found = source.matches(old).count();
			assert!(found == 1, "{}: {old:?} occurs {found} times in {file}", self.mistake);
			source.replace(old, new)
		})
	}
}
