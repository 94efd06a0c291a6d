use crate::process::solve;

#[test]
#[ignore = "the solution works for seconds"]
fn gives_up_on_a_hundred_of_the_hardest_boards() {
	let boards = "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1\n".repeat(100);
	solve("uva_fifteen_puzzle", format!("100\n{boards}")).refused("gave up");
}
