//! State: the listing of the board. There are only 40,320 of them.
//! Heuristic: none. BFS tries the moves in alphabetical order, so it finds the alphabetically first
//! shortest sequence.
use astar_kit::plain_bfs::bfs;
use astar_kit::plain_input::read;

type Board = [usize; 8];

const START: Board = [1, 2, 3, 4, 5, 6, 7, 8];
/// Each move is given by what it makes of `START`.
const MOVES: [(char, Board); 3] = [
	('A', [8, 7, 6, 5, 4, 3, 2, 1]),
	('B', [4, 1, 2, 3, 6, 7, 8, 5]),
	('C', [1, 7, 2, 4, 5, 3, 6, 8]),
];

fn moves(board: &Board, out: &mut Vec<(Board, char)>) {
	for (letter, places) in MOVES {
		out.push((places.map(|place| board[place - 1]), letter));
	}
}

fn main() {
	let target: Board = [0; 8].map(|_| read());
	let is_goal = |board: &Board| *board == target;
	let path = bfs([START], moves, is_goal).unwrap();
	println!("{}", path.moves.len());
	println!("{}", path.moves.iter().collect::<String>());
}
