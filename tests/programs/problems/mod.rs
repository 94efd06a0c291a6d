//! The tests that every problem gets. The build script finds the problems, and gives each one a
//! module here. `problems/README.md` says which file of a problem's folder each test uses.
pub mod bad_inputs;
mod complete;
pub mod expected;
pub mod tokens;
mod trial;
pub mod trip;

/// What a problem's `brute_force.rs` exports. None of it uses the kit.
pub struct BruteForce {
	/// Panics unless an input keeps the judge's bounds and promises.
	assert_in_bounds: fn(input: &str),
	/// Panics unless brute force agrees with the expected output of a tiny case.
	assert_right: fn(input: &str, expected: &str),
}

macro_rules! usual_tests {
	($problem:expr, $brute_force:expr) => {
		#[test]
		fn samples_pass() {
			let samples = crate::catalog::problem_file($problem, "samples");
			crate::judging::assert_solutions_pass($problem, &samples);
		}

		#[test]
		#[ignore = "compiles several solutions, and runs full-size cases"]
		fn judge_is_sound() {
			super::trial::prove($problem, $brute_force);
		}
	};
}

include!(concat!(env!("OUT_DIR"), "/problem_tests.rs"));
include!(concat!(env!("OUT_DIR"), "/worst_inputs.rs"));
