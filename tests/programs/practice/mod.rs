//! Proves the practice judge: right solutions pass its generated cases, and wrong ones fail.
//!
//! Each problem has a function that returns its `Entry`, named in a `table!`. To run one alone:
//! `cargo test --test programs -- --ignored judged::cses_labyrinth`.
use crate::catalog::problem_names;
use crate::process::ROOT;
use std::path::Path;
use wrong::Wrong;

/// Lists the entries as `TABLE`, and makes the test `judged::NAME` for each.
macro_rules! table {
	($($problem:ident),* $(,)?) => {
		pub const TABLE: &[crate::practice::Row] = &[$((stringify!($problem), $problem)),*];

		mod judged {
			$(
				#[test]
				#[ignore = "compiles many solutions, and runs full-size cases"]
				fn $problem() {
					crate::practice::trial::prove(stringify!($problem), &super::$problem());
				}
			)*
		}
	};
}

mod graphs;
mod grids;
mod puzzles;
mod tokens;
mod trial;
mod wrong;

/// What is known of a problem without the kit. Its ordinary solution is `tests/by_hand/NAME.rs`.
pub struct Entry {
	/// Panics unless an input keeps the judge's bounds and promises. It sees every generated case.
	pub assert_in_bounds: fn(input: &str),
	/// Panics unless brute force agrees with the expected output. It sees the tiny cases.
	pub assert_right: fn(input: &str, expected: &str),
	pub wrong: Vec<Wrong>,
}

type Row = (&'static str, fn() -> Entry);

fn rows() -> impl Iterator<Item = &'static Row> {
	[graphs::TABLE, grids::TABLE, puzzles::TABLE].into_iter().flatten()
}

fn by_hand_file(problem: &str) -> String {
	format!("tests/by_hand/{problem}.rs")
}

fn plain_file(problem: &str) -> String {
	format!("problems/{problem}/plain.rs")
}

fn exists(file: &str) -> bool {
	Path::new(ROOT).join(file).is_file()
}

#[test]
fn every_problem_has_a_generator_an_ordinary_solution_and_a_wrong_one() {
	let mut missing = Vec::new();
	for problem in problem_names() {
		let files = [format!("problems/{problem}/generator.rs"), by_hand_file(problem)];
		missing.extend(files.into_iter().filter(|file| !exists(file)));
		if !rows().any(|&(name, entry)| name == problem && !entry().wrong.is_empty()) {
			missing.push(format!("a wrong solution of {problem} in tests/programs/practice"));
		}
	}
	assert!(missing.is_empty(), "missing:\n{}", missing.join("\n"));
}

#[test]
fn every_edit_fits_its_solution() {
	for (problem, entry) in rows() {
		for wrong in entry().wrong {
			wrong.source(problem);
		}
	}
}
