//! - `any_shortest_plan` gets WA on `ties`.
//! - `never_repeats_a_move` gets WA on `ties`.
//! - `doubled_h` gets WA on `ties`.
//! - `closes_when_pushed` gets WA on `tiny`.
//! - `queued_flag` gets WA on `tiny`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::{read, read_vec};
use mistakes::makes;
use mistakes::unit_cost::deepen;

/// The cells, and the move that must not come next.
type State = ([u8; 24], Option<char>);

/// Each line is listed once, with its two moves. A cell is a letter, from `a` for cell 0.
const LINES: [(&[u8; 7], char, char); 4] = [
	(b"acglpuw", 'A', 'F'),
	(b"bdimrvx", 'B', 'E'),
	(b"kjihgfe", 'C', 'H'),
	(b"tsrqpon", 'D', 'G'),
];

fn shifted(cells: [u8; 24], letter: char) -> [u8; 24] {
	let (line, ahead, _) = LINES.iter().find(|line| letter == line.1 || letter == line.2).unwrap();
	let cell = |i: usize| usize::from(line[i % 7] - b'a');
	let by = if letter == *ahead { 1 } else { 6 };
	let mut next = cells;
	for i in 0..7 {
		next[cell(i)] = cells[cell(i + by)];
	}
	next
}

fn h((cells, _): &State) -> u64 {
	let centre = [6, 7, 8, 11, 12, 15, 16, 17].map(|cell| cells[cell]);
	(1..=3).map(|value| centre.iter().filter(|&&it| it != value).count() as u64).min().unwrap()
}

fn main() {
	let order = if makes("any_shortest_plan") { "HGFEDCBA" } else { "ABCDEFGH" };
	let moves = |&(cells, banned): &State| {
		let next = |it: char| (shifted(cells, it), makes("never_repeats_a_move").then_some(it));
		order.chars().filter(|&letter| Some(letter) != banned).map(next).collect()
	};
	while let first @ 1.. = read::<u8>() {
		let cells = [vec![first], read_vec(23)].concat().try_into().unwrap();
		let path = deepen((cells, None), moves, h, 99).unwrap();
		let letter = |pair: &[State]| order.chars().find(|&it| shifted(pair[0].0, it) == pair[1].0);
		let plan: String = path.windows(2).filter_map(letter).collect();
		let plan = if plan.is_empty() { "No moves needed" } else { &plan };
		println!("{plan}\n{}", path[path.len() - 1].0[6]);
	}
}
