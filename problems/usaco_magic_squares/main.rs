//! USACO Magic Squares (Luogu P2730): find the first shortest way to shuffle a 2×4 board.
//!
//! Task: a 2×4 board is listed clockwise from the top left, and it starts as 1 to 8. Move A turns
//! that list into `8 7 6 5 4 3 2 1`. Move B turns it into `4 1 2 3 6 7 8 5`, and move C turns it
//! into `1 7 2 4 5 3 6 8`. Reach the target board.
//! Input: eight numbers list the target.
//! Output: print the fewest moves on one line. On the next line, print the alphabetically first
//! sequence of that length. That line is empty if no move is needed.
//!
//! State: the list of tiles. There are only 8! = 40,320 of them.
//! Heuristic: none. Every move costs 1, so this is a BFS. It tries the moves in alphabetical order,
//! so the first shortest path is the alphabetically first one.
use astar_kit::bfs::bfs;
use astar_kit::scanner::Scanner;

type Board = [u8; 8];

const START: Board = [1, 2, 3, 4, 5, 6, 7, 8];
/// The letter of each move, and what it makes of `START`.
const MOVES: [(char, Board); 3] = [
	('A', [8, 7, 6, 5, 4, 3, 2, 1]),
	('B', [4, 1, 2, 3, 6, 7, 8, 5]),
	('C', [1, 7, 2, 4, 5, 3, 6, 8]),
];

fn main() {
	let mut input = Scanner::stdin();
	let target: Vec<u8> = input.distinct("a tile", 8, 1..=8);
	input.finish();

	let moves = |board: &Board, out: &mut Vec<(Board, char)>| {
		for (letter, places) in MOVES {
			out.push((places.map(|place| board[place as usize - 1]), letter));
		}
	};
	let is_goal = |board: &Board| target == board;
	let path = bfs([START], moves, is_goal).expect("every target can be reached");
	let letters: String = path.moves.iter().collect();
	println!("{}\n{}", path.cost, letters);
}
