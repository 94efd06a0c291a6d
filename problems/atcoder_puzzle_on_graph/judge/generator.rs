use crate::parts::boards::{blank_moves, gaps, in_order, scrambled, unsolvable_twin};
use crate::parts::{lines, spaced, Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 30;

/// Each pair of 0-based vertices that is joined, once.
fn edges(is_joined: impl Fn(usize, usize) -> bool) -> Vec<(usize, usize)> {
	(0..9).flat_map(|v| (0..v).map(move |u| (u, v))).filter(|&(u, v)| is_joined(u, v)).collect()
}

/// `board` is the piece on each vertex, with 0 for none.
fn input(edges: &[(usize, usize)], board: &[u8]) -> String {
	let vertex = |piece: u8| 1 + board.iter().position(|&it| it == piece).expect("all are there");
	let edge_lines = lines(edges.iter().map(|(u, v)| format!("{} {}", u + 1, v + 1)));
	format!("{}\n{edge_lines}{}\n", edges.len(), spaced((1..=8).map(vertex)))
}

pub fn tiny(rng: &mut Rng) -> String {
	let mut some = rng.shuffled(edges(|_, _| true));
	some.truncate(rng.range(4..=12));
	for edge in some.iter_mut().filter(|_| rng.chance(50)) {
		*edge = (edge.1, edge.0);
	}
	let is_joined = |u, v| some.contains(&(u, v)) || some.contains(&(v, u));
	let steps = rng.range(1..=12);
	let board = scrambled(rng, &in_order(9), steps, |board| blank_moves(board, 0, is_joined));
	input(&some, &if rng.chance(15) { unsolvable_twin(&board) } else { board })
}

fn grid() -> Vec<(usize, usize)> {
	edges(|u, v| matches!(gaps(3, u, v), (0, 1) | (1, 0)))
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "no_edges",
		purpose: "no edges, and the pieces are in place",
		make: |_| input(&[], &in_order(9)),
	},
	Recipe {
		name: "stuck",
		purpose: "no edges, and two pieces are out of place",
		make: |_| input(&[], &unsolvable_twin(&in_order(9))),
	},
	Recipe {
		name: "ring",
		purpose: "a ring keeps the order of the pieces, and they go half way round",
		make: |_| input(&edges(|u, v| matches!(v - u, 1 | 8)), &[5, 6, 7, 8, 0, 1, 2, 3, 4]),
	},
	Recipe {
		name: "odd_cycle",
		purpose: "an odd cycle lets two pieces swap, which the parity rule would forbid",
		make: |_| input(&[grid(), vec![(0, 4)]].concat(), &unsolvable_twin(&in_order(9))),
	},
	Recipe {
		name: "found_twice",
		purpose: "A* first finds a board by a longer way, and must improve it",
		make: |_| {
			let edges = "4 5/7 9/1 8/1 6/3 6/2 8/3 7/2 4/5 8/8 9/5 7";
			format!("11\n{}6 9 1 2 7 3 4 5\n", lines(edges.split('/')))
		},
	},
	Recipe {
		name: "pushed_twice",
		purpose: "A* improves a board that is already in the heap, and must push it again",
		make: |_| {
			let edges = "4 6/4 5/8 9/5 8/5 6/5 7/6 9/5 9/6 7/6 8";
			format!("10\n{}1 2 3 7 6 4 8 5\n", lines(edges.split('/')))
		},
	},
	Recipe {
		name: "eight_puzzle",
		purpose: "the ordinary 8-puzzle's farthest board, 31 moves away",
		make: |_| input(&grid(), &[8, 6, 7, 2, 5, 4, 3, 0, 1]),
	},
	Recipe {
		name: "no_way",
		purpose: "every one of 181,440 boards must be ruled out",
		make: |_| input(&grid(), &unsolvable_twin(&in_order(9))),
	},
	Recipe {
		name: "complete",
		purpose: "every edge, and the pieces swapped in pairs",
		make: |_| input(&edges(|_, _| true), &[2, 1, 4, 3, 6, 5, 8, 7, 0]),
	},
];
