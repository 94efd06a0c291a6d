//! State: the board. A backward move sends each letter back to the cell that it came from.
//! Heuristic: none. The search runs from both ends, and all the queries share the goal's side.
use astar_kit::bidirectional::Bidirectional;
use astar_kit::plain_input::{read, read_bytes, read_vec};

type Board = Vec<u8>;

fn main() {
	let (n, m, limit, queries): (usize, usize, u64, usize) = (read(), read(), read(), read());
	let goal = read_bytes();
	let permutations: Vec<Vec<usize>> = (0..m).map(|_| read_vec(n)).collect();

	let forward = |board: &Board, out: &mut Vec<(Board, ())>| {
		for permutation in &permutations {
			let next = permutation.iter().map(|&from| board[from]).collect();
			out.push((next, ()));
		}
	};
	let backward = |board: &Board, out: &mut Vec<(Board, ())>| {
		for permutation in &permutations {
			let mut previous = vec![0; n];
			for (to, &from) in permutation.iter().enumerate() {
				previous[from] = board[to];
			}
			out.push((previous, ()));
		}
	};
	let mut search = Bidirectional::new(goal, forward, backward);
	for _ in 0..queries {
		match search.solve(read_bytes(), limit) {
			Some(path) => println!("{}", path.cost),
			None => println!("-1"),
		}
	}
}
