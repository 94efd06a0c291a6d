//! The puzzles with moves of their own.
use super::{assert_lines, fewest_moves};
use crate::common::boards::swaps;
use crate::common::puzzles::*;
use crate::common::textbook::first_shortest_plan;
use crate::practice::tokens::{assert_same_items, Tokens};
use crate::practice::wrong::{wrong, Fails::*};
use crate::practice::Entry;

const DEPTH_FIRST: (&str, &str) = ("pop_front", "pop_back");

/// The input up to its last line, which must be `0`.
fn lines_before_zero(input: &str) -> std::str::Lines<'_> {
	input.strip_suffix("\n0\n").unwrap().lines()
}

pub fn uva_knight_moves() -> Entry {
	fn read(input: &str) -> Vec<[char; 2]> {
		let square = |name: &str| squares().find(|it| String::from_iter(it) == name).unwrap();
		input.split_whitespace().map(square).collect()
	}
	Entry {
		assert_in_bounds: |input| assert!(read(input).len() <= 20_000),
		assert_right: |input, expected| {
			let sentence = |trip: &[[char; 2]]| {
				let (from, to) = (String::from_iter(trip[0]), String::from_iter(trip[1]));
				let moves = fewest_moves(trip[0], knight_jumps, &trip[1]);
				format!("To get from {from} to {to} takes {moves} knight moves.")
			};
			assert_lines(expected, read(input).chunks(2).map(sentence));
		},
		wrong: vec![
			wrong("depth first", WrongAnswer, "tiny", &[DEPTH_FIRST]),
			wrong("keeps the last trip's marks", WrongAnswer, "tiny", &[("moves.fill(-1);", "")]),
			wrong("h is Manhattan", WrongAnswer, "every_pair", &[(" / 3;", ";")]).of_plain(),
		],
	}
}

pub fn cses_swap_game() -> Entry {
	fn read(input: &str) -> [u8; 9] {
		Tokens::read_all(input, |tokens| tokens.arrangement(1..=9)).try_into().unwrap()
	}
	Entry {
		assert_in_bounds: |input| assert_ne!(read(input), [0; 9]),
		assert_right: |input, expected| {
			assert_lines(
				expected,
				[fewest_moves(read(input), swaps, &[1, 2, 3, 4, 5, 6, 7, 8, 9])],
			);
		},
		wrong: vec![
			wrong("rows wrap", WrongAnswer, "rows_wrap", &[(".filter(|cell| cell % 3 < 2)", "")]),
			wrong(
				"h is the whole sum",
				WrongAnswer,
				"two_at_once",
				&[("(sum as u64 + 1) / 2", "sum as u64")],
			)
			.of_plain(),
			wrong("remembers nothing", TooCostly, "reversed", &[("seen.insert(next)", "true")]),
		],
	}
}

pub fn usaco_magic_squares() -> Entry {
	fn read(input: &str) -> Vec<u8> {
		Tokens::read_all(input, |tokens| tokens.arrangement(1..=8))
	}
	Entry {
		assert_in_bounds: |input| drop(read(input)),
		assert_right: |input, expected| {
			let (start, target) = ([1, 2, 3, 4, 5, 6, 7, 8], read(input));
			let (plan, _) = first_shortest_plan(start, magic_moves, |it| *it == *target).unwrap();
			assert_lines(expected, [plan.len().to_string(), String::from_iter(plan)]);
		},
		wrong: vec![
			wrong(
				"any shortest plan",
				WrongAnswer,
				"tiny",
				&[("['A', 'B', 'C']", "['C', 'B', 'A']")],
			),
			wrong(
				"never repeats a move",
				WrongAnswer,
				"three_turns",
				&[
					("if seen.insert", "if !plan.ends_with(letter) && seen.insert"),
					("\t}\n\t}\n}\n", "} } println!(); }"),
				],
			),
			wrong("remembers nothing", TooCostly, "far", &[("seen.insert(next.clone())", "true")]),
		],
	}
}

pub fn luogu_knight_spirit() -> Entry {
	fn read(input: &str) -> Vec<[u8; 25]> {
		let board = |tokens: &mut Tokens| {
			let cells = tokens.rows((5, 5), "01", "*").concat().into_bytes();
			assert_same_items(&cells, &SPIRIT_GOAL);
			cells.try_into().unwrap()
		};
		Tokens::read_all(input, |it| (0..it.within(1..=10)).map(|_| board(it)).collect())
	}
	Entry {
		assert_in_bounds: |input| drop(read(input)),
		assert_right: |input, expected| {
			let moves = |board| fewest_moves(board, spirit_jumps, &SPIRIT_GOAL);
			assert_lines(expected, read(input).into_iter().map(moves));
		},
		wrong: vec![
			wrong("h counts the gap", WrongAnswer, "fifteen", &[(" && cell != b'*'", "")]),
			wrong("stops short of 15", WrongAnswer, "fifteen", &[("0..=15", "0..15")]),
			wrong("goes on to 16", WrongAnswer, "sixteen", &[("0..=15", "0..=16")]),
			wrong("no heuristic", TooCostly, "far", &[("g + h > bound", "g > bound")]),
		],
	}
}

pub fn poj_rotation_game() -> Entry {
	fn read(input: &str) -> Vec<Vec<u8>> {
		let board = |line| Tokens::read_all(line, |tokens| tokens.arrangement([1, 2, 3].repeat(8)));
		lines_before_zero(input).map(board).collect()
	}
	Entry {
		assert_in_bounds: |input| assert!(read(input).len() <= 30),
		assert_right: |input, expected| {
			let answer = |board: &Vec<u8>| {
				let is_goal = |sets: &[u32; 3]| sets.contains(&CENTRE);
				let (plan, end) =
					first_shortest_plan(cells_by_value(board), rotations, is_goal).unwrap();
				let plan = Some(String::from_iter(plan)).filter(|plan| !plan.is_empty());
				let value = 1 + end.iter().position(|&cells| cells == CENTRE).unwrap();
				[plan.unwrap_or("No moves needed".into()), value.to_string()]
			};
			assert_lines(expected, read(input).iter().flat_map(answer));
		},
		wrong: vec![
			wrong("any shortest plan", WrongAnswer, "ties", &[("m in 0..8", "m in (0..8).rev()")]),
			wrong(
				"never repeats a move",
				WrongAnswer,
				"ties",
				&[("!= Some(&UNDO[m])", "!= Some(&m)")],
			),
			wrong("h is doubled", WrongAnswer, "ties", &[("plan.len() + h", "plan.len() + 2 * h")]),
		],
	}
}

pub fn poj_booksort() -> Entry {
	fn read(input: &str) -> Vec<Vec<u8>> {
		let shelf = |tokens: &mut Tokens| {
			let n = tokens.within(1..=15);
			tokens.arrangement(1..=n)
		};
		Tokens::read_all(input, |it| (0..it.within(1..=20)).map(|_| shelf(it)).collect())
	}
	Entry {
		assert_in_bounds: |input| drop(read(input)),
		assert_right: |input, expected| {
			// Seven books never need five moves.
			let moves = |shelf: Vec<u8>| {
				let sorted = Vec::from_iter(1..=shelf.len() as u8);
				fewest_moves(shelf, |shelf| exchanges(shelf), &sorted)
			};
			assert_lines(expected, read(input).into_iter().map(moves));
		},
		wrong: vec![
			wrong(
				"a move mends two pairs",
				WrongAnswer,
				"three_moves",
				&[("3 * left", "2 * left")],
			),
			wrong("stops short of 4", WrongAnswer, "reversed", &[("0..=4", "0..4")]),
			wrong("no heuristic", TooCostly, "random", &[("wrong > 3 * left", "left == 0")]),
		],
	}
}

pub fn poj_addition_chains() -> Entry {
	fn read(input: &str) -> Vec<u32> {
		lines_before_zero(input).map(|it| Tokens::read_all(it, |n| n.within(1..=100))).collect()
	}
	fn longer(chain: &[u32]) -> Vec<Vec<u32>> {
		let sums = chain.iter().flat_map(|a| chain.iter().map(move |b| a + b));
		sums.filter(|sum| Some(sum) > chain.last()).map(|sum| [chain, &[sum]].concat()).collect()
	}
	Entry {
		assert_in_bounds: |input| drop(read(input)),
		assert_right: |input, expected| {
			assert_eq!(expected.lines().count(), read(input).len());
			for (n, line) in read(input).into_iter().zip(expected.lines()) {
				let chain =
					Vec::from_iter(line.split(' ').map(|word| word.parse::<u32>().unwrap()));
				let best = first_shortest_plan(vec![1], |it| longer(it), |it| it.ends_with(&[n]));
				assert_eq!(
					(chain[0], chain.last(), chain.len()),
					(1, Some(&n), best.unwrap().1.len())
				);
				assert!(
					(1..chain.len()).all(|i| longer(&chain[..i]).contains(&chain[..=i].to_vec()))
				);
			}
		},
		wrong: vec![
			wrong(
				"only doubles or adds 1",
				WrongAnswer,
				"not_binary",
				&[("j in (0..=i).rev()", "j in [i, 0]")],
			),
			wrong(
				"takes the first chain found",
				WrongAnswer,
				"every_n",
				&[("(vec![1], 0)", "(vec![1], n)")],
			),
		],
	}
}
