//! State: the listing. There are only 40,320.
//! Heuristic: 0. A* finds some shortest plan, not the alphabetically first; so at each step take
//! the first letter after which the target is nearer.
use astar_kit::plain_astar::astar;
use astar_kit::plain_input::read;

type Board = [usize; 8];

const MOVES: [(char, Board); 3] = [
	('A', [8, 7, 6, 5, 4, 3, 2, 1]),
	('B', [4, 1, 2, 3, 6, 7, 8, 5]),
	('C', [1, 7, 2, 4, 5, 3, 6, 8]),
];

fn after(board: &Board, m: usize) -> Board {
	MOVES[m].1.map(|place| board[place - 1])
}

fn distance(from: Board, target: Board) -> u64 {
	let path = astar(
		[from],
		|board, out| out.extend((0..3).map(|m| (after(board, m), 1))),
		|_| 0,
		|&board| board == target,
	);
	path.unwrap().cost
}

fn main() {
	let target: Board = [0; 8].map(|_| read());
	let (mut board, mut letters) = ([1, 2, 3, 4, 5, 6, 7, 8], String::new());
	for left in (0..distance(board, target)).rev() {
		let m = (0..3).find(|&m| distance(after(&board, m), target) == left).unwrap();
		board = after(&board, m);
		letters.push(MOVES[m].0);
	}
	println!("{}\n{}", letters.len(), letters);
}
