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
//! Heuristic: none. Every move costs 1, and there is time to visit every state, so this is a BFS.
use astar_kit::bfs::bfs;
use astar_kit::scanner::Scanner;

type Vertices = [u8; 9];

/// The position of the empty vertex in a state.
const EMPTY: usize = 8;
const GOAL: Vertices = [1, 2, 3, 4, 5, 6, 7, 8, 9];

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
	let moves = |at: &Vertices, out: &mut Vec<(Vertices, ())>| {
		for piece in 0..8 {
			if is_joined[at[piece] as usize][at[EMPTY] as usize] {
				let mut next = *at;
				next.swap(piece, EMPTY);
				out.push((next, ()));
			}
		}
	};
	let is_goal = |at: &Vertices| *at == GOAL;
	match bfs([start], moves, is_goal) {
		Some(path) => println!("{}", path.cost),
		None => println!("-1"),
	}
}
