//! UVa 439 Knight Moves: the fewest knight's moves between two squares.
//!
//! Task: on an empty chessboard, count the moves that take a knight from one square to another.
//! Input: until its end, two squares a line, such as `e2 e4`.
//! Output: for each, `To get from e2 to e4 takes 2 knight moves.` (plural for 0 and 1 too).
//!
//! State: a square.
//! Heuristic: a move covers at most 2 along one axis and 3 along both together, so it takes at
//! least half the longer gap, and a third of the gaps' sum, each rounded up.
use astar_kit::astar::astar;
use astar_kit::scanner::{Printer, Scanner};

/// (file, rank) as their characters.
type Square = (i8, i8);

const JUMPS: [Square; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const MAX_CASES: usize = 1_000_000;

fn on_board(&(file, rank): &Square) -> bool {
	matches!((file as u8, rank as u8), (b'a'..=b'h', b'1'..=b'8'))
}

fn read_square(input: &mut Scanner) -> Square {
	input.parse("a square (a1 to h8)", |word| match *word.as_bytes() {
		[file, rank] => Some((file as i8, rank as i8)).filter(on_board),
		_ => None,
	})
}

fn fewest_moves(start: Square, goal: Square) -> u64 {
	let path = astar(
		[start],
		|&(x, y), out| {
			let landings = JUMPS.iter().map(|&(dx, dy)| (x + dx, y + dy));
			out.extend(landings.filter(on_board).map(|square| (square, 1)));
		},
		|&(x, y)| {
			let (dx, dy) = ((x - goal.0).abs(), (y - goal.1).abs());
			((dx.max(dy) + 1) / 2).max((dx + dy + 2) / 3) as u64
		},
		|&square| square == goal,
	);
	path.expect("a knight reaches every square").cost
}

fn main() {
	let (mut input, mut cases) = (Scanner::stdin(), Vec::new());
	while !input.at_end() {
		if cases.len() == MAX_CASES {
			input.fail(format!("expected at most {} pairs of squares", MAX_CASES));
		}
		cases.push((read_square(&mut input), read_square(&mut input)));
	}

	let name = |(file, rank): Square| format!("{}{}", file as u8 as char, rank as u8 as char);
	let mut out = Printer::stdout();
	for (start, goal) in cases {
		let (from, to, moves) = (name(start), name(goal), fewest_moves(start, goal));
		out.line(format_args!("To get from {} to {} takes {} knight moves.", from, to, moves));
	}
}
