//! AtCoder ABC184 E Third Avenue: cross a maze that has teleporters.
//!
//! Task: go from S to G. A step up, down, left or right costs 1. A jump from a letter to any cell
//! with the same letter also costs 1.
//! Input: the first line has `H W` (up to 2000 each). Then come H rows of `.` (floor), `#` (wall),
//! one `S`, one `G`, and the letters `a` to `z`.
//! Output: print the least cost, or `-1` if there is no route.
//! Time limit: 3 s, as contestants report.
//!
//! State: a cell. The jumps of a letter are tried only at its first pop, which is its cheapest.
//! Heuristic: none. Every move costs 1, and a jump may land anywhere, so this is a BFS.
use astar_kit::dense_bfs::{neighbours, DenseBfs, Frontier, FOUR};
use astar_kit::scanner::Scanner;

fn main() {
	let mut input = Scanner::stdin();
	let (rows, cols) = input.grid_size_up_to(50_000_000);
	let (map, [start, goal]) = input.map((rows, cols), ".#SGabcdefghijklmnopqrstuvwxyz", *b"SG");
	input.finish();

	let mut cells_of_letter = vec![Vec::new(); 256];
	for (cell, &letter) in map.iter().enumerate() {
		if letter.is_ascii_lowercase() {
			cells_of_letter[letter as usize].push(cell as u32);
		}
	}

	let moves = |cell: usize, _g: u64, out: &mut Frontier| {
		neighbours(cell, (rows, cols), &FOUR).for_each(|next| {
			if map[next] != b'#' {
				out.push(next);
			}
		});
		if map[cell].is_ascii_lowercase() {
			for next in cells_of_letter[map[cell] as usize].drain(..) {
				out.push(next as usize);
			}
		}
	};
	let is_goal = |cell: usize| cell == goal;

	match DenseBfs::new(map.len()).distance([start], moves, is_goal) {
		Some(cost) => println!("{}", cost),
		None => println!("-1"),
	}
}
