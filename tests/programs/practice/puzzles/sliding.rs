//! The puzzles whose tiles slide into a blank. The ordinary solutions of the two 15-puzzles panic
//! past 45 moves, which holds the generators to that promise.
use super::{assert_lines, fewest_moves};
use crate::common::boards::{cell_of, from_digits, replay, slides, solved, swapped};
use crate::common::textbook::{breadth_first, meet};
use crate::practice::tokens::{assert_same_items, Tokens};
use crate::practice::wrong::{wrong, Fails::*};
use crate::practice::Entry;

fn read_board<const N: usize>(tokens: &mut Tokens) -> [u8; N] {
	tokens.arrangement(0..N as u8).try_into().unwrap()
}

/// For a board within 24 moves of the goal.
fn shallow_distance<const N: usize>(board: [u8; N]) -> Option<usize> {
	meet(board, 12, &breadth_first(vec![solved()], 12, slides), slides)
}

/// Swapping two tiles of a board that cannot be solved gives one that can, and the other way round.
fn assert_solutions<const N: usize>(boards: &[[u8; N]], output: &str, unsolvable: &str) {
	assert_eq!(output.lines().count(), boards.len());
	for (board, line) in boards.iter().zip(output.lines()) {
		if line == unsolvable {
			let tiles = Vec::from_iter((0..N).filter(|&cell| board[cell] != 0));
			assert!(shallow_distance(swapped(board, tiles[0], tiles[1])).is_some());
		} else {
			assert_eq!(replay(*board, &line.to_uppercase()), solved());
			assert_eq!(shallow_distance(*board), Some(line.len()));
		}
	}
}

pub fn luogu_eight_puzzle() -> Entry {
	let at_push = [
		("if !closed.insert(board.clone())", "if false"),
		("!closed.contains(&next)", "closed.insert(next.clone())"),
	];
	Entry {
		assert_in_bounds: |input| assert_same_items(input.as_bytes(), b"012345678\n"),
		assert_right: |input, expected| {
			let moves = fewest_moves(from_digits(input), slides, &from_digits("123804765"));
			assert!(moves >= 0);
			assert_lines(expected, [moves]);
		},
		wrong: vec![
			wrong("closes a board when it is pushed", WrongAnswer, "found_twice", &at_push),
			wrong("h counts the blank", WrongAnswer, "blank_counted", &[("b'1'..", "b'0'..")]),
			wrong("h is doubled", WrongAnswer, "tiny", &[("1 + h(&next)", "1 + 2 * h(&next)")]),
			wrong(
				"rows wrap",
				WrongAnswer,
				"tiny",
				&[("steps(cell, blank) == 1", "matches!(blank.abs_diff(cell), 1 | 3)")],
			),
			wrong(
				"reads a number",
				Crash,
				"leading_zero",
				&[(
					"read_bytes();",
					"astar_kit::plain_input::read::<u32>().to_string().into_bytes();",
				)],
			),
		],
	}
}

pub fn hdu_eight() -> Entry {
	fn read(input: &str) -> Vec<[u8; 9]> {
		let boards =
			input.lines().map(|line| Tokens::read_all(&line.replace('x', "0"), read_board));
		boards.collect()
	}
	let search_each = [
		("let mut first_move =", "let table = || { let mut first_move ="),
		("while let Some(first)", "first_move }; while let Some(first)"),
		("let mut board = [first", "let first_move = table(); let mut board = [first"),
	];
	Entry {
		assert_in_bounds: |input| assert!(read(input).len() <= 40_000),
		assert_right: |input, expected| assert_solutions(&read(input), expected, "unsolvable"),
		wrong: vec![
			wrong(
				"names the tile's move",
				WrongAnswer,
				"tiny",
				&[("[m as usize].0", "[m as usize ^ 1].0")],
			),
			wrong(
				"prints nothing for a solved board",
				WrongAnswer,
				"solved",
				&[("let mut letters", "if board == GOAL { continue; } let mut letters")],
			),
			wrong("a whole search for each board", TooCostly, "random", &search_each),
		],
	}
}

pub fn aoj_fifteen_puzzle() -> Entry {
	let distance = "steps(cell, (board[cell] + 15) % 16)";
	let every_bound = (".step_by(2)", "");
	Entry {
		assert_in_bounds: |input| assert_ne!(Tokens::read_all(input, read_board), [0; 16]),
		assert_right: |input, expected| {
			assert_lines(expected, shallow_distance::<16>(Tokens::read_all(input, read_board)));
		},
		wrong: vec![
			wrong(
				"parity ignores the blank's row",
				WrongAnswer,
				"blank_row",
				&[("blank / 4)", "1)")],
			),
			wrong(
				"h counts the blank",
				WrongAnswer,
				"blank_counted",
				&[(".filter(|&cell| board[cell] != 0)", ""), every_bound, ("= 45", "= 99")],
			),
			wrong(
				"h is the misplaced tiles",
				TooCostly,
				"deeper",
				&[(distance, "usize::from(board[cell] != cell + 1)"), every_bound],
			),
		],
	}
}

pub fn uva_fifteen_puzzle() -> Entry {
	const UNSOLVABLE: &str = "This puzzle is not solvable.";
	fn read(input: &str) -> Vec<[u8; 16]> {
		Tokens::read_all(input, |it| (0..it.within(1..=100)).map(|_| read_board(it)).collect())
	}
	Entry {
		assert_in_bounds: |input| drop(read(input)),
		assert_right: |input, expected| assert_solutions(&read(input), expected, UNSOLVABLE),
		wrong: vec![
			wrong(
				"parity ignores the blank's row",
				WrongAnswer,
				"shallow",
				&[("+ blank / 4) % 2 == 0", "+ blank / 4) % 2 == 0 || blank / 4 % 2 == 0")],
			),
			wrong("keeps the last board's moves", WrongAnswer, "shallow", &[("plan.clear();", "")]),
		],
	}
}

pub fn atcoder_puzzle_on_graph() -> Entry {
	fn read(input: &str) -> (Vec<[usize; 2]>, [u8; 9]) {
		Tokens::read_all(input, |tokens| {
			let edges = (0..tokens.within(0..=36)).map(|_| [0; 2].map(|_| tokens.vertex(9, 1)));
			let (edges, mut board) = (Vec::from_iter(edges), [0; 9]);
			for (i, &[u, v]) in edges.iter().enumerate() {
				assert!(u != v && !edges[..i].contains(&[u, v]) && !edges.contains(&[v, u]));
			}
			(1..=8).for_each(|piece| board[tokens.vertex(9, 1)] = piece);
			assert_same_items(&board, &solved::<9>());
			(edges, board)
		})
	}
	Entry {
		assert_in_bounds: |input| drop(read(input)),
		assert_right: |input, expected| {
			let (edges, start) = read(input);
			let moves = |board: &[u8; 9]| {
				let free = edges.iter().filter(|edge| edge.contains(&cell_of(board, 0)));
				free.map(|&[u, v]| swapped(board, u, v)).collect()
			};
			assert_lines(expected, [fewest_moves(start, moves, &solved())]);
		},
		wrong: vec![
			wrong("one-way edges", WrongAnswer, "tiny", &[("beside[v].push(u);", "")]),
			wrong("depth first", WrongAnswer, "eight_puzzle", &[("pop_front", "pop_back")]),
			wrong("remembers nothing", TooCostly, "no_way", &[("seen.insert(next)", "true")]),
		],
	}
}
