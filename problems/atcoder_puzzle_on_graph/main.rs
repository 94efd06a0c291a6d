//! AtCoder ABC224 D 8 Puzzle on Graph: a sliding puzzle on any graph of nine vertices.
//!
//! Task: a move slides a piece along an edge into the empty vertex. Put each piece j on vertex j.
//! Input: `M` (0 to 36); M undirected edges `u v` among the vertices 1 to 9; then the vertices of
//! the pieces 1 to 8.
//! Output: the fewest moves, or `-1`.
//! Time limit: 4 s.
//! Memory limit: 1024 MB.
//!
//! State: the vertex of each piece, and last the empty one. There is no parity rule for a general
//! graph, but at most 9! states.
//! Heuristic: the misplaced pieces. A move shifts one piece, so it mends at most one.
use astar_kit::astar::astar;
use astar_kit::scanner::{Printer, Scanner};

fn main() {
	let (mut input, mut joined) = (Scanner::stdin(), [[false; 10]; 10]);
	for _ in 0..input.int("the number of edges", 0..=1000) {
		let (u, v): (usize, usize) = (input.int("a vertex", 1..=9), input.int("a vertex", 1..=9));
		joined[u][v] = true;
		joined[v][u] = true;
	}
	let mut start = [0; 9];
	start[..8].copy_from_slice(&input.distinct("a vertex", 8, 1..=9));
	start[8] = 45 - start.iter().sum::<u8>();
	input.finish();

	let misplaced =
		|at: &[u8; 9]| (0..8).filter(|&piece| at[piece] as usize != piece + 1).count() as u64;
	let path = astar(
		[start],
		|at, out| {
			for piece in (0..8).filter(|&piece| joined[at[piece] as usize][at[8] as usize]) {
				let mut next = *at;
				next.swap(piece, 8);
				out.push((next, 1));
			}
		},
		misplaced,
		|at| misplaced(at) == 0,
	);
	Printer::stdout().line(path.map_or(-1, |path| path.cost as i64));
}
