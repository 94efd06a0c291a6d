//! CSES 1194 Monsters: escape from a maze before any monster can catch you.
//!
//! Task: each monster may take a step when you do. Reach any cell of the border, entering each
//! cell strictly before any monster could.
//! Input: `n m` (up to 1000 each); n rows of `.`, `#` (wall), one `A` (you) and any number of `M`.
//! Output: `NO`; or `YES`, the length, and the moves in `DULR`, a line each. Any safe route of at
//! most n·m steps is right.
//! Time limit: 1 s.
//! Memory limit: 512 MB.
//!
//! State: a cell. One search from all the monsters at once gives the time when each cell becomes
//! unsafe. To come sooner is never worse, so the time need not be part of the state.
//! Heuristic: the steps to the border on an empty map.
use astar_kit::dense_astar::{neighbours, DenseSearch, FOUR};
use astar_kit::scanner::{Printer, Scanner};

fn main() {
	let mut input = Scanner::stdin();
	let (rows, cols) = input.grid_size_up_to(50_000_000);
	let (map, [start]) = input.map((rows, cols), ".#AM", *b"A");
	input.finish();

	let around = |cell| neighbours(cell, (rows, cols), &FOUR).filter(|&next| map[next] != b'#');
	let mut monsters = DenseSearch::new(map.len());
	monsters.run(
		(0..map.len()).filter(|&cell| map[cell] == b'M'),
		|cell, _, out| around(cell).for_each(|next| out.push(next, 1)),
		|_| 0,
		|_| false,
	);
	let is_safe = |cell, time| monsters.cost(cell).map_or(true, |arrival| time < arrival);
	let to_border = |cell: usize| {
		let (r, c) = (cell / cols, cell % cols);
		r.min(rows - 1 - r).min(c).min(cols - 1 - c) as u64
	};
	let mut you = DenseSearch::new(map.len());
	let exit = you.run(
		[start],
		|cell, g, out| {
			around(cell).filter(|&next| is_safe(next, g + 1)).for_each(|next| out.push(next, 1))
		},
		to_border,
		|cell| to_border(cell) == 0,
	);

	let letter = |step: &[usize]| match step[1] as isize - step[0] as isize {
		1 => 'R',
		-1 => 'L',
		gap if gap > 0 => 'D',
		_ => 'U',
	};
	let moves = exit
		.and_then(|exit| you.path(exit))
		.map(|cells| cells.windows(2).map(letter).collect::<String>());
	Printer::stdout()
		.line(moves.map_or("NO".to_string(), |moves| format!("YES\n{}\n{}", moves.len(), moves)));
}
