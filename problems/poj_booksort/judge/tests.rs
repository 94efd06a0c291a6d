use super::brute_force::{answer, exchanges};
use crate::common::joined;
use crate::common::textbook::breadth_first;
use crate::problems::expected::assert_lines;
use crate::process::solve;

#[test]
#[ignore = "solves 40,320 shelves"]
fn every_shelf_of_eight() {
	let sorted: Vec<u8> = (1..=8).collect();
	let distances = breadth_first(vec![sorted], 9, |shelf| exchanges(shelf));
	let shelves: Vec<(Vec<u8>, usize)> = distances.into_iter().collect();
	for batch in shelves.chunks(1000) {
		let mut input = format!("{}\n", batch.len());
		for (shelf, _) in batch {
			input += &format!("8 {}\n", joined(shelf, " "));
		}
		let output = solve("poj_booksort", input).quiet();
		assert_lines(&output, batch.iter().map(|&(_, moves)| answer(moves)));
	}
}
