use crate::common::boards::{cell_of, slides, solved, swapped};
use crate::common::joined;
use crate::common::random::Rng;
use crate::common::textbook::{breadth_first, meet};
use crate::process::solve;

#[test]
#[ignore = "runs a breadth-first search for each board"]
fn boards_and_their_unsolvable_twins() {
	let answer = |board: [u8; 16]| solve("aoj_fifteen_puzzle", joined(board, " ")).quiet();
	let near_goal = breadth_first(vec![solved()], 14, slides);
	let mut rng = Rng(18);
	for steps in 0..50 {
		let board = rng.wander(solved(), steps, slides);
		let moves = meet(board, 12, &near_goal, slides).unwrap();
		assert_eq!(answer(board), format!("{moves}\n"));
		let twin = swapped(&board, cell_of(&board, 1), cell_of(&board, 2));
		assert_eq!(answer(twin), "-1\n");
	}
}

#[test]
#[ignore = "the solution works for seconds"]
fn gives_up_on_the_transposed_goal() {
	solve("aoj_fifteen_puzzle", "1 5 9 13 2 6 10 14 3 7 11 15 4 8 12 0").refused("gave up");
}
