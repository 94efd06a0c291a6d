//! - `parity_ignores_the_row` gets WA on `even_width`.
//! - `parity_always_counts_the_row` gets WA on `odd_width`.
//! - `swaps_rows_and_columns` gets WA on `tiny`.
//! - `manhattan_only+rows_wrap` gets WA on `tiny`.
//! - `manhattan_only+h_counts_the_blank` gets WA on `tallest`.
//! - `adds_every_move` gets WA on `most_boards`.
//! - `closes_when_pushed` gets WA on `most_boards`.
//! - `queued_flag` gets WA on `most_boards`.
//! - `no_parity_check` gets TLE on `unsolvable`.
//! - `manhattan_only` gets TLE on `two_rows`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read;
use mistakes::grid::find;
use mistakes::tiles::{board_of, Board, Puzzle};
use mistakes::unit_cost::{count_moves, deepen};
use mistakes::{makes, print_or};
use std::collections::{HashMap, VecDeque};

/// The board, with one mark for all the tiles whose homes are outside the group.
fn masked(board: &Board, group: &[u8]) -> Board {
	board.map(|tile| if tile == 0 || group.contains(&tile) { tile } else { u8::MAX })
}

fn database(puzzle: &Puzzle, group: &[u8]) -> HashMap<Board, u64> {
	let goal = board_of(1..puzzle.grid.cells() as u8);
	let mut distances = HashMap::new();
	let mut queue = VecDeque::from([(masked(&goal, group), 0)]);
	while let Some((board, distance)) = queue.pop_front() {
		if distances.contains_key(&board) {
			continue;
		}
		distances.insert(board, distance);
		for next in puzzle.slides(&board) {
			if next[find(&board, 0)] != u8::MAX || makes("adds_every_move") {
				queue.push_back((next, distance + 1));
			} else {
				queue.push_front((next, distance));
			}
		}
	}
	distances
}

fn main() {
	let (mut rows, mut cols) = (read(), read());
	if makes("swaps_rows_and_columns") {
		(rows, cols) = (cols, rows);
	}
	let puzzle = Puzzle::in_order(rows, cols);
	let mut tiles: Vec<u8> = (1..puzzle.grid.cells() as u8).collect();
	tiles.sort_by_key(|&tile| (tile as usize - 1) % cols);
	let databases: Vec<_> =
		tiles.chunks(4).map(|group| (group, database(&puzzle, group))).collect();
	let h = |board: &Board| {
		if makes("manhattan_only") {
			return puzzle.h(board);
		}
		databases.iter().map(|(group, it)| *it.get(&masked(board, group)).unwrap_or(&999)).sum()
	};
	for _ in 0..read::<usize>() {
		let start = puzzle.read_board();
		if !puzzle.is_solvable(&start) {
			println!("-1");
			continue;
		}
		let path = deepen(start, |board| puzzle.slides(board), h, 99);
		print_or(count_moves(path), "-1");
	}
}
