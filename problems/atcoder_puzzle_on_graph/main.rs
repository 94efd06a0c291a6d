//! AtCoder ABC224 D 8 Puzzle on Graph: solve a sliding puzzle on any graph of nine vertices.
//!
//! Task: a move slides a piece along an edge into the empty vertex. Put each piece j on vertex j.
//! Input: the first line has `M` (0 to 36). Each of the next M lines has an undirected edge `u v`
//! between two of the vertices 1 to 9. The last line has the vertices of the pieces 1 to 8.
//! Output: print the fewest moves, or `-1` if there is no solution.
//! Time limit: 4 s.
//! Memory limit: 1024 MB.
//!
//! State: the vertex of each piece, and then the empty vertex. A general graph has no parity rule,
//! but there are at most 9! states.
//! Heuristic: the number of misplaced pieces. A move shifts one piece, so it fixes at most one.
use astar_kit::astar::astar;
use astar_kit::scanner::Scanner;

type Vertices = [u8; 9];

/// The position of the empty vertex in a state.
const EMPTY: usize = 8;

fn misplaced(at: &Vertices) -> u64 {
	(0..8).filter(|&piece| at[piece] as usize != piece + 1).count() as u64
}

fn main() {
	let mut input = Scanner::stdin();
	let m = input.int("the number of edges", 0..=1000);
	let mut is_joined = [[false; 10]; 10];
	for _ in 0..m {
		let u: usize = input.int("a vertex", 1..=9);
		let v: usize = input.int("a vertex", 1..=9);
		is_joined[u][v] = true;
		is_joined[v][u] = true;
	}
	let pieces = input.distinct("a vertex", 8, 1..=9);
	input.finish();

	let mut start = [0; 9];
	start[..8].copy_from_slice(&pieces);
	start[EMPTY] = (1..=9).find(|v| !pieces.contains(v)).expect("one vertex is empty");
	let moves = |at: &Vertices, out: &mut Vec<(Vertices, u64)>| {
		for piece in 0..8 {
			if is_joined[at[piece] as usize][at[EMPTY] as usize] {
				let mut next = *at;
				next.swap(piece, EMPTY);
				out.push((next, 1));
			}
		}
	};
	let is_goal = |at: &Vertices| misplaced(at) == 0;
	match astar([start], moves, misplaced, is_goal) {
		Some(path) => println!("{}", path.cost),
		None => println!("-1"),
	}
}
