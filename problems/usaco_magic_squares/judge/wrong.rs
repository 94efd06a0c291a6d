//! - `any_shortest_plan` gets WA on `tiny`.
//! - `never_repeats_a_move` gets WA on `three_turns`.
//! - `remembers_nothing` gets TLE on `far`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read;
use mistakes::makes;
use mistakes::unit_cost::breadth_first;

/// The listing, and the move that must not come next.
type State = ([u8; 8], Option<char>);

fn after(board: [u8; 8], letter: char) -> [u8; 8] {
	let places = match letter {
		'A' => b"87654321",
		'B' => b"41236785",
		_ => b"17245368",
	};
	places.map(|place| board[usize::from(place - b'1')])
}

fn main() {
	let target: [u8; 8] = [0; 8].map(|_| read());
	let order = if makes("any_shortest_plan") { "CBA" } else { "ABC" };
	let moves = |&(board, banned): &State| {
		let next = |letter| (after(board, letter), makes("never_repeats_a_move").then_some(letter));
		order.chars().filter(|&letter| Some(letter) != banned).map(next).collect()
	};
	let path = breadth_first(([1, 2, 3, 4, 5, 6, 7, 8], None), moves, |state| state.0 == target);
	let letter = |pair: &[State]| order.chars().find(|&it| after(pair[0].0, it) == pair[1].0);
	let plan: String = path.unwrap_or_default().windows(2).filter_map(letter).collect();
	println!("{}\n{plan}", plan.len());
}
