//! UVa 439 Knight Moves: find the fewest knight's moves between two squares.
//!
//! Task: a knight moves from one square to another on an empty chessboard.
//! Input: each line has two squares, such as `e2 e4`. The lines go on until the input ends.
//! Output: for each line, print a sentence such as `To get from e2 to e4 takes 2 knight moves.`
//! The word is `moves` even for 0 and 1.
//!
//! State: a square, as `row * 8 + column`.
//! Heuristic: none. Every move costs 1, and the board is small, so this is a BFS.
use astar_kit::dense_bfs::{neighbours, DenseBfs, Frontier, KNIGHT};
use astar_kit::scanner::Scanner;
use std::fmt::Write;

const MAX_CASES: usize = 1_000_000;

fn read_square(input: &mut Scanner) -> usize {
	input.parse("a square (a1 to h8)", |word| match *word.as_bytes() {
		[letter @ b'a'..=b'h', digit @ b'1'..=b'8'] => {
			Some((digit - b'1') as usize * 8 + (letter - b'a') as usize)
		}
		_ => None,
	})
}

fn name(square: usize) -> String {
	let letter = (b'a' + (square % 8) as u8) as char;
	format!("{}{}", letter, square / 8 + 1)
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

	let jumps = |square: usize, _g: u64, out: &mut Frontier| {
		for next in neighbours(square, (8, 8), &KNIGHT) {
			out.push(next);
		}
	};
	let mut search = DenseBfs::new(64);
	let mut out = String::new();
	for (start, goal) in cases {
		let is_goal = |square: usize| square == goal;
		let moves =
			search.distance([start], jumps, is_goal).expect("a knight reaches every square");
		let (from, to) = (name(start), name(goal));
		writeln!(out, "To get from {} to {} takes {} knight moves.", from, to, moves).unwrap();
	}
	print!("{}", out);
}
