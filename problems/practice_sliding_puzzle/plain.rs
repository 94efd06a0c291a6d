//! State: the cell of each tile. Tile 0 is the blank.
//! Heuristic: each group of four tiles has a pattern database that also follows the blank. A database
//! counts only the moves of its own tiles, so their values can be added.
use astar_kit::pattern_table::PatternTable;
use astar_kit::plain_deepening::{deepen, Round};
use astar_kit::plain_grid::{cells_around, FOUR};
use astar_kit::plain_input::read;

/// The blank and four tiles. A smaller group repeats the blank.
type Group = [usize; 5];
type Size = (usize, usize);

fn beside(cell: usize, (rows, cols): Size) -> impl Iterator<Item = usize> {
	cells_around((cell / cols, cell % cols), (rows, cols), &FOUR).map(move |(r, c)| r * cols + c)
}

/// Moves the blank, which is the first piece, to the cell `to`.
fn slide<const K: usize>(cells: &[usize; K], to: usize) -> [usize; K] {
	let blank = cells[0];
	let mut next = *cells;
	for cell in &mut next {
		if *cell == blank {
			*cell = to;
		} else if *cell == to {
			*cell = blank;
		}
	}
	next
}

fn build_tables(size: Size) -> Vec<(Group, PatternTable)> {
	let (rows, cols) = size;
	let n = rows * cols;
	// Tiles that are close together block each other most, so a group runs along the short side.
	let mut tiles: Vec<usize> = (1..n).collect();
	if rows < cols {
		tiles.sort_by_key(|tile| (tile - 1) % cols);
	}
	let moves = |cells: &Group, out: &mut Vec<(Group, u64)>| {
		for to in beside(cells[0], size) {
			let cost = if cells.contains(&to) { 1 } else { 0 };
			out.push((slide(cells, to), cost));
		}
	};
	let mut tables = Vec::new();
	for chunk in tiles.chunks(4) {
		let mut group = [0; 5];
		group[1..=chunk.len()].copy_from_slice(chunk);
		let homes = group.map(|tile| (tile + n - 1) % n);
		tables.push((group, PatternTable::new(n, [homes], moves)));
	}
	tables
}

fn h(cells: &[usize; 15], tables: &[(Group, PatternTable)]) -> u64 {
	tables.iter().map(|(group, table)| table.h(&group.map(|tile| cells[tile]))).sum()
}

/// The label of a move is the cell that the blank leaves.
fn solves(
	cells: &[usize; 15],
	size: Size,
	tables: &[(Group, PatternTable)],
	round: &mut Round<usize>,
) -> bool {
	for to in beside(cells[0], size) {
		if round.moves().last() == Some(&to) {
			continue;
		}
		let next = slide(cells, to);
		let next_h = h(&next, tables);
		let go_on = |round: &mut Round<usize>| next_h == 0 || solves(&next, size, tables, round);
		if round.try_move(cells[0], 1, next_h, go_on) {
			return true;
		}
	}
	false
}

/// An inversion is a pair of tiles in the wrong order. A move up or down passes `cols - 1` tiles.
fn is_solvable(cells: &[usize], (rows, cols): Size) -> bool {
	let mut inversions = 0;
	for tile in 1..rows * cols {
		inversions += (1..tile).filter(|&smaller| cells[smaller] > cells[tile]).count();
	}
	let rows_below_blank = rows - 1 - cells[0] / cols;
	(inversions + rows_below_blank * (cols - 1)) % 2 == 0
}

fn main() {
	let (rows, cols, count): (usize, usize, usize) = (read(), read(), read());
	let size = (rows, cols);
	let tables = build_tables(size);
	for _ in 0..count {
		// The tiles that a small board does not have are on no cell.
		let mut cells = [usize::MAX; 15];
		for cell in 0..rows * cols {
			cells[read::<usize>()] = cell;
		}
		if is_solvable(&cells, size) {
			let start_h = h(&cells, &tables);
			let plan =
				deepen(start_h, 200, |round| start_h == 0 || solves(&cells, size, &tables, round));
			println!("{}", plan.unwrap().cost);
		} else {
			println!("-1");
		}
	}
}
