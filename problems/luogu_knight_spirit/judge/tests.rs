use super::brute_force::{jumps, GOAL};
use crate::common::joined;
use crate::common::random::Rng;
use crate::common::textbook::{breadth_first, meet};
use crate::problems::expected::{assert_lines, or_minus_one};
use crate::process::solve;

#[test]
#[ignore = "runs a breadth-first search for each board"]
fn boards_on_both_sides_of_fifteen_moves() {
	let near_goal = breadth_first(vec![GOAL], 9, jumps);
	let mut rng = Rng(20);
	for steps in 0..60 {
		let board = rng.wander(GOAL, steps, jumps);
		let rows = joined(board.chunks(5).map(String::from_utf8_lossy), "\n");
		let output = solve("luogu_knight_spirit", format!("1\n{rows}")).quiet();
		assert_lines(&output, [or_minus_one(meet(board, 6, &near_goal, jumps))]);
	}
}

#[test]
#[ignore = "the solution works for seconds"]
fn a_thousand_boards_that_only_look_near() {
	// This board has one 1 too many, so it cannot be solved.
	let boards = "11111 01111 00*11 00001 00001\n".repeat(1000);
	assert_eq!(
		solve("luogu_knight_spirit", format!("1000\n{boards}")).quiet(),
		"-1\n".repeat(1000)
	);
}
