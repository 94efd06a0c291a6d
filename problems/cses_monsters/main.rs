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
//! Heuristic: none. Every move costs 1, so each search is a BFS.
use astar_kit::dense_bfs::{neighbours, DenseBfs, Frontier, FOUR};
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

fn main() {
	let mut input = Scanner::stdin();
	let (rows, cols) = input.grid_size_up_to(50_000_000);
	let (map, [start]) = input.map((rows, cols), ".#AM", *b"A");
	input.finish();

	let floor_around =
		|cell: usize| neighbours(cell, (rows, cols), &FOUR).filter(|&next| map[next] != b'#');
	let mut search = DenseBfs::new(map.len());

	let monsters = (0..map.len()).filter(|&cell| map[cell] == b'M');
	let monster_moves = |cell: usize, _g: u64, out: &mut Frontier| {
		for next in floor_around(cell) {
			out.push(next);
		}
	};
	let monster_times = search.distances(monsters, monster_moves);

	let is_safe = |cell: usize, time: u64| match monster_times.get(cell) {
		Some(arrival) => time < arrival,
		None => true,
	};
	let moves = |cell: usize, g: u64, out: &mut Frontier| {
		for next in floor_around(cell) {
			if is_safe(next, g + 1) {
				out.push(next);
			}
		}
	};
	let is_on_border = |cell: usize| {
		let (r, c) = (cell / cols, cell % cols);
		r == 0 || r == rows - 1 || c == 0 || c == cols - 1
	};
	match search.path([start], moves, is_on_border) {
		Some(path) => {
			let letters: String =
				path.states.windows(2).map(|pair| letter(pair[0], pair[1], cols)).collect();
			println!("YES\n{}\n{}", path.cost, letters);
		}
		None => println!("NO"),
	}
}
