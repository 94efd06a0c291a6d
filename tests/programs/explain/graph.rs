//! The A* table of `explain graph`, and the files that it reads.
use super::{cell, explain};

#[test]
fn textbook_graphs() {
	for (file, pops, verdict) in
		[("four", "SBAT", "consistent on"), ("four_inconsistent", "SABAT", "admissible but")]
	{
		let output =
			explain(&format!("graph src/guide/{file}.txt --from S --to T --k 9"), "").quiet();
		let popped: String =
			(1..=pops.len()).map(|step| cell(&output, &step.to_string(), 1)).collect();
		assert_eq!(popped, pops);
		assert!(output.contains(&format!("path: S -> B -> A -> T\ncost: 4\nheuristic: {verdict}")));
		assert!(output.ends_with("shortest walks: 4 5 8 (no more)\n"));
	}
	assert!(explain("graph src/guide/four.txt --from T --to S", "").quiet().contains("path: none"));
	let parallel = explain("graph - --from é --to b --k 2", "é b 5/é b 2").quiet();
	assert!(parallel.contains("add b (g 2, f 2)\n") && parallel.ends_with("walks: 2 5\n"));
}

#[test]
fn bad_graphs_are_named() {
	let graph = "graph - --from a --to b";
	let cases = [
		(graph, "a b -1", "line 1: expected a whole cost"),
		(graph, "a b 1/a", "line 2"),
		(graph, "a b 1 2", "at most 3 words"),
		(graph, "a b 1/a 1/a 2", "one h for a"),
		(graph, "a B 1", "did you mean \"B\""),
		("graph - --from a", "a b 1", "needs --to"),
	];
	cases.iter().for_each(|(arguments, input, cause)| explain(arguments, input).refused(cause));
}
