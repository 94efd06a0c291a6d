//! UVa 439 Knight Moves: find the fewest knight's moves between two squares.
//!
//! Task: a knight moves from one square to another on an empty chessboard.
//! Input: each line has two squares, such as `e2 e4`. The lines go on until the input ends.
//! Output: for each line, print a sentence such as `To get from e2 to e4 takes 2 knight moves.`
//! The word is `moves` even for 0 and 1.
//!
//! State: a square.
//! Heuristic: a move covers at most 2 squares along one axis, and 3 along both together. So h is the
//! larger of half the longer distance and a third of the Manhattan distance, each rounded up.
use astar_kit::astar::astar;
use astar_kit::scanner::Scanner;
use std::fmt::Write;

/// A square is (letter, digit), as the codes of the two characters.
type Square = (i8, i8);

const JUMPS: [Square; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const MAX_CASES: usize = 1_000_000;

fn is_on_board(letter: u8, digit: u8) -> bool {
	(b'a'..=b'h').contains(&letter) && (b'1'..=b'8').contains(&digit)
}

fn read_square(input: &mut Scanner) -> Square {
	input.parse("a square (a1 to h8)", |word| match *word.as_bytes() {
		[letter, digit] if is_on_board(letter, digit) => Some((letter as i8, digit as i8)),
		_ => None,
	})
}

fn name((letter, digit): Square) -> String {
	format!("{}{}", letter as u8 as char, digit as u8 as char)
}

fn fewest_moves(start: Square, goal: Square) -> u64 {
	let moves = |&(x, y): &Square, out: &mut Vec<(Square, u64)>| {
		for (dx, dy) in JUMPS {
			if is_on_board((x + dx) as u8, (y + dy) as u8) {
				out.push(((x + dx, y + dy), 1));
			}
		}
	};
	let h = |&(x, y): &Square| {
		let (dx, dy) = ((x - goal.0).abs(), (y - goal.1).abs());
		let by_one_axis = (dx.max(dy) + 1) / 2;
		let by_both_axes = (dx + dy + 2) / 3;
		by_one_axis.max(by_both_axes) as u64
	};
	let is_goal = |&square: &Square| square == goal;
	astar([start], moves, h, is_goal).expect("a knight reaches every square").cost
}

fn main() {
	let mut input = Scanner::stdin();
	let mut cases = Vec::new();
	while !input.at_end() {
		if cases.len() == MAX_CASES {
			input.fail(format!("expected at most {} pairs of squares", MAX_CASES));
		}
		let start = read_square(&mut input);
		let goal = read_square(&mut input);
		cases.push((start, goal));
	}

	let mut out = String::new();
	for (start, goal) in cases {
		let moves = fewest_moves(start, goal);
		let (from, to) = (name(start), name(goal));
		writeln!(out, "To get from {} to {} takes {} knight moves.", from, to, moves).unwrap();
	}
	print!("{}", out);
}
