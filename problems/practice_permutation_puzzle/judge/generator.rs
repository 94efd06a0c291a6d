//! The large cases have few boards, so that a new search from both ends for each board passes.
use crate::parts::boards::scrambled;
use crate::parts::{lines, spaced, Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 100;

type Permutation = Vec<usize>;

fn input(goal: &[u8], moves: &[Permutation], limit: usize, boards: &[Vec<u8>]) -> String {
	let word = |board: &[u8]| String::from_utf8_lossy(board).into_owned();
	let counts = format!("{} {} {limit} {}", goal.len(), moves.len(), boards.len());
	let boards = lines(boards.iter().map(|board| word(board)));
	format!("{counts}\n{}\n{}{boards}", word(goal), lines(moves.iter().map(spaced)))
}

/// The board from which the move leads to this one.
fn before(board: &[u8], permutation: &Permutation) -> Vec<u8> {
	let mut earlier = board.to_vec();
	for (&letter, &from) in board.iter().zip(permutation) {
		earlier[from] = letter;
	}
	earlier
}

/// Each board is made by undoing random moves, about `limit` of them or fewer.
fn puzzle(rng: &mut Rng, goal: &[u8], moves: &[Permutation], limit: usize, count: usize) -> String {
	let undo = |board: &[u8]| moves.iter().map(|it| before(board, it)).collect();
	let mut boards = Vec::new();
	for _ in 0..count {
		let steps = rng.range(limit / 2..=limit + 4);
		boards.push(scrambled(rng, goal, steps, undo));
	}
	input(goal, moves, limit, &boards)
}

/// The move that sends the letter in each of `cells` to the next one of them.
fn cycle(n: usize, cells: &[usize]) -> Permutation {
	let mut permutation: Permutation = (0..n).collect();
	for (i, &from) in cells.iter().enumerate() {
		permutation[cells[(i + 1) % cells.len()]] = from;
	}
	permutation
}

/// The nine turns of three sides of a 2×2×2 cube. A sticker is known by its place in space.
fn cube_turns() -> Vec<Permutation> {
	let mut stickers = Vec::new();
	for axis in 0..3 {
		for side in [-2, 2] {
			for [a, b] in [[-1, -1], [-1, 1], [1, -1], [1, 1]] {
				let mut place = [side, a, b];
				place.rotate_right(axis);
				stickers.push(place);
			}
		}
	}
	let mut turns = Vec::new();
	for axis in 0..3 {
		let (a, b) = ((axis + 1) % 3, (axis + 2) % 3);
		let mut turned = stickers.clone();
		for _ in 0..3 {
			for place in turned.iter_mut().filter(|place| place[axis] > 0) {
				(place[a], place[b]) = (place[b], -place[a]);
			}
			turns.push(
				turned.iter().filter_map(|it| stickers.iter().position(|s| s == it)).collect(),
			);
		}
	}
	turns
}

const CUBE: &[u8] = b"rrrrooooggggbbbbwwwwyyyy";

/// Two rings of twelve cells that share three. Each ring turns both ways.
fn wheel_turns() -> Vec<Permutation> {
	let mut turns = Vec::new();
	for mut ring in [Vec::from_iter(0..12), Vec::from_iter(9..21)] {
		turns.push(cycle(21, &ring));
		ring.reverse();
		turns.push(cycle(21, &ring));
	}
	turns
}

/// One move turns a ring of six letters, and every turn of the ring is asked about.
fn ring(limit: usize) -> String {
	let boards: Vec<Vec<u8>> = b"abcdefabcde".windows(6).map(Vec::from).collect();
	input(b"abcdef", &[cycle(6, &[0, 1, 2, 3, 4, 5])], limit, &boards)
}

pub fn tiny(rng: &mut Rng) -> String {
	let n = rng.range(2..=6);
	let letters = rng.pick(b"bcz");
	let goal: Vec<u8> = (0..n).map(|_| rng.range(b'a'..=letters)).collect();
	let moves: Vec<Permutation> = (0..rng.range(1..=3)).map(|_| rng.shuffled(0..n)).collect();
	let boards: Vec<Vec<u8>> = (0..4).map(|_| rng.shuffled(goal.clone())).collect();
	input(&goal, &moves, rng.range(1..=7), &boards)
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "one_cell",
		purpose: "one board is the goal already, and the other has a letter that the goal has not",
		make: |_| input(b"a", &[vec![0]], 5, &[b"a".to_vec(), b"b".to_vec()]),
	},
	Recipe { name: "limit_0", purpose: "no move is allowed", make: |_| ring(0) },
	Recipe {
		name: "odd_limit",
		purpose: "one board needs exactly the limit, which is odd, and one needs a move more",
		make: |_| ring(3),
	},
	Recipe {
		name: "one_way_ring",
		purpose: "the ring turns only one way, so a move cannot be undone in one move",
		make: |_| ring(30),
	},
	Recipe {
		name: "largest_limit",
		purpose: "answers near 30, with two moves that each turn one way",
		make: |rng| {
			let moves = [cycle(9, &[0, 1, 2, 3, 4, 5, 6, 7, 8]), cycle(9, &[0, 1])];
			puzzle(rng, b"abcdefghi", &moves, 30, 50)
		},
	},
	Recipe {
		name: "most_moves",
		purpose: "the most moves and the most cells",
		make: |rng| {
			let moves: Vec<Permutation> = (0..18).map(|_| rng.shuffled(0..24)).collect();
			puzzle(rng, b"abcdefghijklmnopqrstuvwx", &moves, 6, 30)
		},
	},
	Recipe {
		name: "wheels",
		purpose:
			"two wheels that share cells: a search from one end alone finds far too many boards",
		make: |rng| puzzle(rng, b"aabbccddeeffgghhiijjk", &wheel_turns(), 16, 30),
	},
	Recipe {
		name: "cube",
		purpose: "2×2×2 cubes, none of which needs more than 11 moves",
		make: |rng| puzzle(rng, CUBE, &cube_turns(), 11, 20),
	},
	Recipe {
		name: "most_boards",
		purpose: "the most boards: what one search has marked must not spoil the next",
		make: |rng| puzzle(rng, CUBE, &cube_turns(), 7, 500),
	},
];
