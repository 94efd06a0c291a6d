use super::brute_force::flips;
use crate::common::joined;
use crate::common::textbook::breadth_first;
use crate::problems::expected::assert_lines;
use crate::process::solve;

#[test]
fn every_stack_of_seven() {
	let distances = breadth_first(vec![Vec::from_iter(1..=7)], 99, |stack| flips(stack));
	let lines = distances.keys().map(|stack| format!("7 {}", joined(stack, " ")));
	let output = solve("practice_pancakes", format!("5040\n{}", joined(lines, "\n"))).quiet();
	assert_lines(&output, distances.values());
}

#[test]
#[ignore = "the solution works for seconds"]
fn gives_up_on_24_pancakes_swapped_in_pairs() {
	let stack = joined((1..=12).flat_map(|pair| [2 * pair, 2 * pair - 1]), " ");
	solve("practice_pancakes", format!("1\n24 {stack}")).refused("gave up");
}
