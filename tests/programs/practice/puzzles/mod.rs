//! The state-space problems.
mod others;
mod sliding;

use crate::common::textbook::first_shortest_plan;
use others::*;
use sliding::*;
use std::hash::Hash;

table![
	luogu_eight_puzzle,
	hdu_eight,
	aoj_fifteen_puzzle,
	uva_fifteen_puzzle,
	atcoder_puzzle_on_graph,
	uva_knight_moves,
	cses_swap_game,
	usaco_magic_squares,
	luogu_knight_spirit,
	poj_rotation_game,
	poj_booksort,
	poj_addition_chains,
];

fn fewest_moves<S: Clone + Eq + Hash>(start: S, next: impl Fn(&S) -> Vec<S>, goal: &S) -> i64 {
	first_shortest_plan(start, next, |state| state == goal)
		.map_or(-1, |(plan, _)| plan.len() as i64)
}

#[track_caller]
fn assert_lines<T: ToString>(output: &str, answers: impl IntoIterator<Item = T>) {
	let answers = Vec::from_iter(answers.into_iter().map(|answer| answer.to_string()));
	assert_eq!(Vec::from_iter(output.lines()), answers);
}
