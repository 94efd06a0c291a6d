use crate::process::solve;

#[test]
#[ignore = "the solution works for seconds"]
fn gives_up_on_a_mirrored_board() {
	let input = "3 5 1\n5 4 3 2 1\n10 9 8 7 6\n0 14 13 12 11\n";
	solve("practice_sliding_puzzle", input).refused("gave up");
}
