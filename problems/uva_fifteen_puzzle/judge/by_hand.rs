//! IDA* on the Manhattan sum, kept up to date. It panics past the promised depth.
use astar_kit::plain_input::{read, read_vec};

const MOST_MOVES: i32 = 45;
const MOVES: [(char, i32, i32); 4] = [('L', 0, -1), ('R', 0, 1), ('U', -1, 0), ('D', 1, 0)];

fn steps_home(tile: i32, cell: i32) -> i32 {
	((tile - 1) / 4 - cell / 4).abs() + ((tile - 1) % 4 - cell % 4).abs()
}

/// Whether `plan` can be finished in `left` more moves. The blank came from the cell `last`.
fn search(board: &mut [i32], blank: i32, last: i32, h: i32, left: i32, plan: &mut String) -> bool {
	if h == 0 || h > left {
		return h == 0;
	}
	for (letter, dr, dc) in MOVES {
		let (r, c) = (blank / 4 + dr, blank % 4 + dc);
		let cell = r * 4 + c;
		if (0..4).contains(&r) && (0..4).contains(&c) && cell != last {
			let tile = board[cell as usize];
			let h = h + steps_home(tile, blank) - steps_home(tile, cell);
			board.swap(blank as usize, cell as usize);
			plan.push(letter);
			if search(board, cell, blank, h, left - 1, plan) {
				return true;
			}
			plan.pop();
			board.swap(blank as usize, cell as usize);
		}
	}
	false
}

fn main() {
	let mut plan = String::new();
	for _ in 0..read::<usize>() {
		let mut board: Vec<i32> = read_vec(16);
		let blank = board.iter().position(|&tile| tile == 0).unwrap() as i32;
		let smaller = |i: usize| board[i..].iter().filter(|&&t| t != 0 && t < board[i]).count();
		if ((0..16).map(smaller).sum::<usize>() as i32 + blank / 4) % 2 == 0 {
			println!("This puzzle is not solvable.");
			continue;
		}
		let tiles = (0..).zip(&board).filter(|&(cell, _)| cell != blank);
		let h = tiles.map(|(cell, &tile)| steps_home(tile, cell)).sum();
		plan.clear();
		let mut bounds = (h..=MOST_MOVES).step_by(2);
		let is_solved = bounds.any(|bound| search(&mut board, blank, blank, h, bound, &mut plan));
		assert!(is_solved, "the board needs too many moves");
		println!("{plan}");
	}
}
