use crate::common::boards::{cell_of, from_digits, replay, slides, solved, swapped};
use crate::common::random::Rng;
use crate::common::textbook::breadth_first;
use crate::support::assert_refuses;
use astar_kit::eight_puzzle::{solve, EightTable};

/// Boards at each distance from `123456780`: OEIS A089473.
const COUNTS: [usize; 32] = [
	1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529, 10878,
	16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2,
];

#[test]
fn the_table_solves_every_board() {
	let goal = solved();
	let table = EightTable::new(&goal);
	let mut counts = [0; 32];
	for (board, distance) in breadth_first(vec![goal], 99, slides) {
		let moves = table.solve(&board).unwrap();
		assert_eq!((moves.len(), replay(board, &moves)), (distance, goal));
		counts[moves.len()] += 1;
		let twin = swapped(&board, cell_of(&board, 1), cell_of(&board, 2));
		assert_eq!((solve(&twin, &goal), table.solve(&twin)), (None, None));
	}
	assert_eq!(counts, COUNTS);
}

#[test]
fn astar_agrees_with_breadth_first_search_for_any_goal() {
	let rng = &mut Rng(13);
	let mut board = || <[u8; 9]>::try_from(rng.shuffled(0..9)).unwrap();
	for goal in [board(), board()] {
		let (distances, table) = (breadth_first(vec![goal], 99, slides), EightTable::new(&goal));
		for start in (0..300).map(|_| board()).chain([goal]) {
			for moves in [solve(&start, &goal), table.solve(&start)] {
				assert_eq!(moves.as_ref().map(String::len), distances.get(&start).copied());
				assert!(moves.is_none_or(|moves| replay(start, &moves) == goal));
			}
		}
	}
}

#[test]
fn known_answers() {
	let moves = |start, goal| solve(&from_digits(start), &from_digits(goal)).unwrap();
	assert_eq!(moves("123406758", "123456780"), "DR");
	assert_eq!(moves("745231086", "123804765").len(), 20);
	assert_eq!(
		["867254301", "647850321"].map(|deepest| moves(deepest, "123456780").len()),
		[31; 2]
	);
}

#[test]
fn a_board_that_is_no_permutation_panics() {
	for bad in [[1, 1, 2, 3, 4, 5, 6, 7, 0], [1, 2, 3, 4, 5, 6, 7, 255, 0]] {
		assert_refuses("once each", || solve(&bad, &solved()));
		assert_refuses("once each", || solve(&solved(), &bad));
		assert_refuses("once each", || EightTable::new(&bad));
	}
}

/// A program that was written for `plain_eight`, with this import.
macro_rules! plain_program {
	($import:item) => {{
		$import
		let start: Board = from_digits("123406758");
		solve(&start, &solved())
	}};
}

#[test]
fn moving_up_from_plain_eight_changes_only_the_import() {
	let plain = plain_program! { use astar_kit::plain_eight::{solve, Board}; };
	let fast = plain_program! { use astar_kit::eight_puzzle::{solve, Board}; };
	assert_eq!(plain.as_deref(), Some("DR"));
	assert_eq!(fast, plain);
}
