use super::brute_force::{moves, START};
use crate::common::boards::cell_of;
use crate::common::joined;
use crate::common::random::Rng;
use crate::common::textbook::{breadth_first, plan_downhill};
use crate::process::solve;

#[test]
#[ignore = "runs the solution a hundred times"]
fn random_targets_get_the_first_shortest_plan() {
	let from_start = breadth_first(vec![START], 99, moves);
	assert_eq!((from_start.len(), from_start.values().max()), (40_320, Some(&22)));
	let mut rng = Rng(19);
	for _ in 0..100 {
		let target = rng.shuffled(START);
		// Renaming each tile to its place on `board` makes that board the start.
		let distance = |board: &[u8; 8]| {
			let renamed: [u8; 8] = std::array::from_fn(|i| 1 + cell_of(board, target[i]) as u8);
			from_start[&renamed]
		};
		let (plan, _) = plan_downhill(START, distance, moves);
		let output = solve("usaco_magic_squares", joined(&target, " ")).quiet();
		assert_eq!(output, format!("{}\n{plan}\n", plan.len()));
	}
}
