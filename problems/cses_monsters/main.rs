//! CSES 1194 Monsters: escape from a maze before any monster can catch you.
//!
//! Task: each monster may take a step when you do. Reach any cell of the border. You must enter
//! each cell strictly before any monster could.
//! Input: the first line has `n m` (up to 1000 each). Then come n rows of `.` (floor), `#` (wall),
//! one `A` (you) and any number of `M` (monsters).
//! Output: print `NO` if you cannot escape. Otherwise print three lines: `YES`, the number of moves,
//! and the moves as the letters `DULR`. Any safe route of at most n·m steps is right.
//! Time limit: 1 s.
//! Memory limit: 512 MB.
//!
//! State: a cell. One search from all the monsters gives the time when each cell becomes unsafe.
//! Arriving sooner is never worse, so the time does not have to be part of the state.
//! Heuristic: the number of steps to the border on an empty map.
use astar_kit::dense_astar::{neighbours, DenseSearch, Frontier, FOUR};
use astar_kit::scanner::Scanner;

fn letter(from: usize, to: usize, cols: usize) -> char {
	if to == from + cols {
		'D'
	} else if to + cols == from {
		'U'
	} else if to > from {
		'R'
	} else {
		'L'
	}
}

/// Finds the time when the first monster can reach each cell.
fn search_from_monsters(map: &[u8], size: (usize, usize)) -> DenseSearch {
	let starts = (0..map.len()).filter(|&cell| map[cell] == b'M');
	let moves = |cell: usize, _g: u64, out: &mut Frontier<_>| {
		for next in neighbours(cell, size, &FOUR) {
			if map[next] != b'#' {
				out.push(next, 1);
			}
		}
	};
	let h = |_cell: usize| 0;
	let is_goal = |_cell: usize| false;
	let mut search = DenseSearch::new(map.len());
	search.run(starts, moves, h, is_goal);
	search
}

fn main() {
	let mut input = Scanner::stdin();
	let (rows, cols) = input.grid_size_up_to(50_000_000);
	let (map, [start]) = input.map((rows, cols), ".#AM", *b"A");
	input.finish();

	let monsters = search_from_monsters(&map, (rows, cols));
	let is_safe = |cell: usize, time: u64| match monsters.cost(cell) {
		Some(arrival) => time < arrival,
		None => true,
	};
	let moves = |cell: usize, g: u64, out: &mut Frontier<_>| {
		for next in neighbours(cell, (rows, cols), &FOUR) {
			if map[next] != b'#' && is_safe(next, g + 1) {
				out.push(next, 1);
			}
		}
	};
	let h = |cell: usize| {
		let (r, c) = (cell / cols, cell % cols);
		r.min(rows - 1 - r).min(c).min(cols - 1 - c) as u64
	};
	let is_goal = |cell: usize| h(cell) == 0;

	let mut search = DenseSearch::new(map.len());
	match search.run([start], moves, h, is_goal) {
		Some(exit) => {
			let cells = search.path(exit).expect("the goal has a path");
			let letters: String =
				cells.windows(2).map(|pair| letter(pair[0], pair[1], cols)).collect();
			println!("YES\n{}\n{}", letters.len(), letters);
		}
		None => println!("NO"),
	}
}
