use super::brute_force::{cells_by_value, centre_value, rotations, CENTRE};
use crate::common::joined;
use crate::common::random::Rng;
use crate::common::textbook::{breadth_first, plan_downhill};
use crate::process::solve;

#[test]
#[ignore = "searches every set of eight cells"]
fn random_boards_get_the_first_shortest_plan() {
	let table = breadth_first(vec![[CENTRE]], 99, rotations);
	assert_eq!((table.len(), table.values().max()), (735_471, Some(&14)));
	let distance = |sets: &[u32; 3]| sets.iter().map(|&cells| table[&[cells]]).min().unwrap();

	let mut rng = Rng(21);
	let mut input = String::new();
	let mut expected = String::new();
	for _ in 0..1000 {
		let board = rng.shuffled([1, 2, 3].repeat(8));
		let (plan, end) = plan_downhill(cells_by_value(&board), distance, rotations);
		input += &joined(board, " ");
		expected += &format!("{plan}\n{}\n", centre_value(end));
	}
	assert_eq!(solve("poj_rotation_game", input + "0").quiet(), expected);
}

#[test]
#[ignore = "the solution works for seconds"]
fn gives_up_on_a_thousand_hard_boards() {
	let boards = "1 3 2 1 2 1 2 2 3 2 1 1 3 3 3 1 3 3 3 1 2 2 2 1\n".repeat(1000);
	solve("poj_rotation_game", boards + "0").refused("gave up");
}
