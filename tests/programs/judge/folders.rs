//! Samples as other tools save them.
use super::{attempt, verdicts, ECHO};

#[test]
fn each_layout_is_judged() {
	let pairs = [
		["a.in", "a.ans"],
		["in/b", "out/b"],
		["in/c.txt", "out/c.txt"],
		["in/d.in", "out/d.out"],
		["input/input5.txt", "output/output5.txt"],
		["in6.txt", "ans6.txt"],
	];
	let mut files = Vec::from_iter(pairs.iter().flat_map(|pair| pair.map(|name| (name, pair[0]))));
	files.extend([("._a.in", "\0"), ("in/.DS_Store", "\0"), ("input.txt", ""), ("info.txt", "")]);
	assert!(attempt(ECHO, "", &files).quiet().ends_with("6 of 6 passed\n"));
}

#[test]
fn an_answer_beats_an_old_output_and_a_lone_input_never_passes() {
	let ran = attempt(ECHO, "", &[("1.in", "7"), ("1.ans", "9"), ("1.out", "7")]);
	assert_eq!(verdicts(&ran), "WA");
	let ran = attempt(ECHO, "", &[("1.in", "7"), ("1.out", "7"), ("2.in", "shown")]);
	assert_eq!((&*verdicts(&ran), ran.code), ("AC ??", Some(1)));
	assert!(ran.stdout.ends_with("actual:\n    shown\n1 of 2 passed\n"));
}
