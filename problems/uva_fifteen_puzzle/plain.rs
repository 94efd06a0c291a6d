//! State: the sixteen tiles, row by row. Within the judge's 45 moves, IDA* needs no tables.
//! Heuristic: the Manhattan sum with the blank left out. A move shifts one tile one step.
use astar_kit::plain_idastar::idastar;
use astar_kit::plain_input::read;

type Board = [u8; 16];

const MOVES: [(char, i32); 4] = [('L', -1), ('R', 1), ('U', -4), ('D', 4)];

fn blank(board: &Board) -> i32 {
	board.iter().position(|&tile| tile == 0).unwrap() as i32
}

fn steps(a: i32, b: i32) -> u64 {
	((a / 4 - b / 4).abs() + (a % 4 - b % 4).abs()) as u64
}

fn slides(board: &Board, _left: u64, out: &mut Vec<(Board, u64)>) {
	let from = blank(board);
	for to in MOVES.map(|(_, by)| from + by) {
		if (0..16).contains(&to) && steps(from, to) == 1 {
			let mut next = *board;
			next.swap(from as usize, to as usize);
			out.push((next, 1));
		}
	}
}

fn manhattan(board: &Board) -> u64 {
	let tiles = (0..).zip(board).filter(|&(_, &tile)| tile != 0);
	tiles.map(|(cell, &tile)| steps(cell, tile as i32 - 1)).sum()
}

fn letter(pair: &[Board]) -> char {
	MOVES.iter().find(|&&(_, by)| blank(&pair[0]) + by == blank(&pair[1])).unwrap().0
}

fn main() {
	for _ in 0..read::<usize>() {
		let start: Board = [0; 16].map(|_| read());
		// No move changes the parity of the pairs out of order plus the blank's row. The goal's is odd.
		let smaller = |i: usize| start[i..].iter().filter(|&&t| t != 0 && t < start[i]).count();
		if ((0..16).map(smaller).sum::<usize>() as i32 + blank(&start) / 4) % 2 == 1 {
			let plan =
				idastar(start, slides, manhattan, |board| manhattan(board) == 0, 80).unwrap();
			println!("{}", plan.states.windows(2).map(letter).collect::<String>());
		} else {
			println!("This puzzle is not solvable.");
		}
	}
}
