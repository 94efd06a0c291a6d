use crate::common::boards::{from_digits, replay, slides, solved};
use crate::common::random::Rng;
use crate::common::textbook::breadth_first;
use crate::support::assert_panics;
use astar_kit::plain_eight::solve;

#[test]
fn agrees_with_breadth_first_search() {
	let rng = &mut Rng(49);
	for goal in [solved(), from_digits("123804765"), from_digits("102345678")] {
		let distances = breadth_first(vec![goal], 99, slides);
		let boards = (0..200).map(|_| rng.shuffled(0..9).try_into().unwrap());
		for board in boards.chain([goal, from_digits("745231086"), from_digits("867254301")]) {
			let moves = solve(&board, &goal);
			assert_eq!(moves.as_ref().map(String::len), distances.get(&board).copied());
			assert!(moves.is_none_or(|moves| replay(board, &moves) == goal));
		}
	}
}

#[test]
fn a_board_holds_each_tile_once() {
	assert_panics("each tile once", || solve(&[0; 9], &solved()));
	assert_panics("each tile once", || solve(&solved(), &from_digits("123456789")));
}
