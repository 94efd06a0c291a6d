//! The most boards of each hard shape, far from the goal. All of them can be solved.
use crate::common::boards::steps;
use crate::common::joined;
use crate::common::random::Rng;

pub fn inputs() -> Vec<String> {
	let mut rng = Rng(26);
	let mut inputs = Vec::new();
	for (rows, cols, count) in [(3, 4, 2000), (2, 6, 200), (3, 5, 20)] {
		let cells = rows * cols;
		let mut board: Vec<usize> = (1..cells).chain([0]).collect();
		let mut blank = cells - 1;
		let mut input = format!("{rows} {cols} {count}\n");
		for _ in 0..count {
			for _ in 0..20_000 {
				let cell = rng.below(cells);
				if steps(cols, cell, blank) == 1 {
					board.swap(cell, blank);
					blank = cell;
				}
			}
			input += &joined(board.chunks(cols).map(|row| joined(row, " ")), "\n");
		}
		inputs.push(input);
	}
	inputs
}
