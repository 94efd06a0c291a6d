//! IDA* on the Manhattan sum, counted afresh for each board. It panics past the promised depth.
use astar_kit::plain_input::read_vec;

const MOST_MOVES: usize = 45;

fn steps(a: usize, b: usize) -> usize {
	(a / 4).abs_diff(b / 4) + (a % 4).abs_diff(b % 4)
}

fn h(board: &[usize]) -> usize {
	let tiles = (0..16).filter(|&cell| board[cell] != 0);
	tiles.map(|cell| steps(cell, (board[cell] + 15) % 16)).sum()
}

/// The length of a solution within the bound. The blank came from the cell `last`.
fn search(board: &mut [usize], blank: usize, last: usize, g: usize, bound: usize) -> Option<usize> {
	let h = h(board);
	if g + h > bound {
		return None;
	} else if h == 0 {
		return Some(g);
	}
	for cell in [blank.wrapping_sub(4), blank + 4, blank.wrapping_sub(1), blank + 1] {
		if cell < 16 && cell != last && steps(cell, blank) == 1 {
			board.swap(blank, cell);
			let found = search(board, cell, blank, g + 1, bound);
			board.swap(blank, cell);
			if found.is_some() {
				return found;
			}
		}
	}
	None
}

fn main() {
	let mut board: Vec<usize> = read_vec(16);
	let blank = board.iter().position(|&tile| tile == 0).unwrap();
	let smaller_after = |i: usize| board[i..].iter().filter(|&&t| t != 0 && t < board[i]).count();
	if ((0..16).map(smaller_after).sum::<usize>() + blank / 4) % 2 == 0 {
		return println!("-1");
	}
	let mut bounds = (h(&board)..=MOST_MOVES).step_by(2);
	let moves = bounds.find_map(|bound| search(&mut board, blank, blank, 0, bound));
	println!("{}", moves.expect("the board needs too many moves"));
}
