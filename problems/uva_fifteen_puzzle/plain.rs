//! State: the sixteen tiles. Within the judge's 45 moves, IDA* needs no pattern database.
//! Heuristic: the sum of the tiles' Manhattan distances, without the blank. A move takes one tile
//! one step, so only that tile's distance changes.
use astar_kit::plain_deepening::{deepen, Round};
use astar_kit::plain_grid::{cell_after, find_cell, manhattan, Cell, Step};
use astar_kit::plain_input::{read, read_vec};

/// A move is its letter, the step of the blank, and the letter that undoes it.
const MOVES: [(char, Step, char); 4] =
	[('L', (0, -1), 'R'), ('R', (0, 1), 'L'), ('U', (-1, 0), 'D'), ('D', (1, 0), 'U')];

fn home(tile: usize) -> Cell {
	((tile - 1) / 4, (tile - 1) % 4)
}

fn solves(board: &mut [Vec<usize>], blank: Cell, h: u64, round: &mut Round<char>) -> bool {
	if h == 0 {
		return true;
	}
	for (letter, step, opposite) in MOVES {
		if round.moves().last() == Some(&opposite) {
			continue;
		}
		let to = match cell_after(blank, (4, 4), step) {
			Some(cell) => cell,
			None => continue,
		};
		let tile = board[to.0][to.1];
		let next_h = h + manhattan(blank, home(tile)) - manhattan(to, home(tile));
		// The number under the blank is never read, so a move only has to write the tile.
		let found = round.try_move(letter, 1, next_h, |round| {
			board[blank.0][blank.1] = tile;
			let found = solves(board, to, next_h, round);
			board[to.0][to.1] = tile;
			found
		});
		if found {
			return true;
		}
	}
	false
}

fn main() {
	let count: usize = read();
	for _ in 0..count {
		let mut board: Vec<Vec<usize>> = (0..4).map(|_| read_vec(4)).collect();
		let cells: Vec<Cell> = (0..16).map(|tile| find_cell(&board, tile).unwrap()).collect();
		let blank = cells[0];
		let mut h = 0;
		let mut inversions = 0;
		for tile in 1..16 {
			h += manhattan(cells[tile], home(tile));
			inversions += (1..tile).filter(|&smaller| cells[smaller] > cells[tile]).count();
		}
		// No move changes the parity of the inversions plus the blank's row. In the goal it is odd.
		if (inversions + blank.0) % 2 == 0 {
			println!("This puzzle is not solvable.");
			continue;
		}
		// No board needs more than 80 moves.
		let plan = deepen(h, 80, |round| solves(&mut board, blank, h, round)).unwrap();
		println!("{}", plan.moves.iter().collect::<String>());
	}
}
