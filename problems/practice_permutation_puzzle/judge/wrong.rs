//! - `must_move` gets WA on `one_cell`.
//! - `reads_a_move_backward` gets WA on `one_way_ring`.
//! - `no_inverse` gets WA on `one_way_ring`.
//! - `moves_both_ways` gets WA on `one_way_ring`.
//! - `stops_before_the_limit` gets WA on `odd_limit`.
//! - `passes_the_limit` gets WA on `limit_0`.
//! - `half_the_limit_each` gets WA on `odd_limit`.
//! - `one_state_a_turn` gets WA on `most_boards`.
//! - `one_end_only` gets TLE on `wheels`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::{read, read_bytes, read_vec};
use mistakes::both_ends::{both_ends, FORWARD};
use mistakes::{makes, print_or};

fn main() {
	let (n, m, limit, count): (usize, usize, usize, usize) = (read(), read(), read(), read());
	let goal = read_bytes();
	let permutations: Vec<Vec<usize>> = (0..m).map(|_| read_vec(n)).collect();
	let moves = |board: &Vec<u8>, side: usize| {
		let is_forward = (side == FORWARD) != makes("reads_a_move_backward");
		let mut boards = vec![board.clone(); m];
		for (next, permutation) in boards.iter_mut().zip(&permutations) {
			for (to, &from) in permutation.iter().enumerate() {
				if is_forward {
					next[to] = board[from];
				} else {
					next[from] = board[to];
				}
			}
		}
		boards
	};
	for _ in 0..count {
		print_or(both_ends([read_bytes(), goal.clone()], limit, moves), "-1");
	}
}
