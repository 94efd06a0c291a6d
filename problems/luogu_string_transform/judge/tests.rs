use crate::process::solve;

const PROBLEM: &str = "luogu_string_transform";

#[test]
fn a_word_on_the_way_may_be_longer_than_20() {
	let input = "ab e\na cccccccccccccccccccd\ndb e\nccccccccccccccccccce e\n";
	assert_eq!(solve(PROBLEM, input).quiet(), "3\n");
}

#[test]
#[ignore = "the solution works for seconds"]
fn repeated_words_do_not_count_as_memory() {
	// Ten letters differ, and a step changes one.
	let (a, d) = ("a".repeat(10), "d".repeat(10));
	let input = format!("{a}{a} {a}{d}\na b\na c\na d\nb a\nc a\nd a\n");
	assert_eq!(solve(PROBLEM, input).quiet(), "10\n");
}

#[test]
#[ignore = "the solution works for seconds"]
fn gives_up_on_billions_of_words() {
	let (a, z) = ("a".repeat(19), "z".repeat(19));
	let input = format!("{a} {z}\na {a}b\na {a}c\na {a}d\n{z}w z\n{z}x z\n{z}y z\n");
	solve(PROBLEM, input).refused("gave up");
}
