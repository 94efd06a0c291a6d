use super::brute_force::GOAL;
use crate::common::boards::swaps;
use crate::common::joined;
use crate::common::random::Rng;
use crate::common::textbook::breadth_first;
use crate::process::solve;

#[test]
#[ignore = "searches every grid"]
fn random_grids_agree_with_breadth_first_search() {
	let distances = breadth_first(vec![GOAL], 99, swaps);
	let mut rng = Rng(17);
	for _ in 0..150 {
		let grid = rng.shuffled(GOAL);
		let output = solve("cses_swap_game", joined(&grid, " ")).quiet();
		assert_eq!(output, format!("{}\n", distances[&grid[..]]));
	}
}
