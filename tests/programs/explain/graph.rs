//! The traces of `explain graph`, and the files that it reads.
use super::{cell, explain};
use crate::common::random::Rng;
use crate::common::textbook::{bellman_ford, k_walks};
use crate::process::Ran;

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

/// The words of each row of the table whose heading holds `title`.
fn rows<'a>(output: &'a str, title: &str) -> Vec<Vec<&'a str>> {
	let table = output.split("\n\n").find(|it| it.lines().next().unwrap().contains(title)).unwrap();
	table
		.lines()
		.skip(1)
		.map(|line| line.split("  ").map(str::trim).filter(|it| !it.is_empty()).collect())
		.collect()
}

#[test]
fn the_walk_search_goes_on_past_the_goal() {
	let output = explain("graph src/guide/cycle.txt --from S --to T --k 2", "").quiet();
	let pops = Vec::from_iter(rows(&output, "exact h  f").iter().map(|row| row[1..].join(" ")));
	let (first, second) = ("T 2 0 2 pop 1 of the goal", "T 4 0 4 pop 2 of the goal");
	assert_eq!(pops, ["S 0 2 2", "A 1 1 2", first, "S 2 2 4", "A 3 1 4", second]);
}

#[test]
fn each_round_of_idastar() {
	let output = explain("graph src/guide/rounds.txt --from S --to T --idastar", "").quiet();
	let expected = [
		["1", "2", "S", "A (f 4), B (f 3)", "3"],
		["2", "3", "S, B, A", "A (f 4), T (f 4), T (f 8)", "4"],
		["3", "4", "S, A, B, A", "T (f 5)", "goal"],
	];
	assert_eq!(rows(&output, "next bound"), expected);
	assert!(output.ends_with("IDA*: S -> B -> A -> T, cost 4, 8 expanded\n"));
	let ring = explain("graph - --from a --to z --idastar", "a b 1/b c 1/c a 1/z a 1").quiet();
	assert!(ring.ends_with("none\n\nIDA*: no path\n"), "{ring}");
}

#[test]
fn the_traces_agree_with_brute_force() {
	let rng = &mut Rng(31);
	for _ in 0..150 {
		let edges =
			Vec::from_iter(rng.edges(6, 11, 4).iter().map(|&(u, v, cost)| (u, v, cost + 1)));
		let (s, t) = (rng.below(6), rng.below(6));
		let exact = bellman_ford(6, &edges, &[t]);
		let mut h = |v: usize| exact[v].map_or(u64::MAX, |most| rng.up_to(most as u64));
		let mut lines = Vec::from_iter((0..6).map(|v| format!("{v} {}", h(v))));
		lines.extend(edges.iter().map(|(u, v, cost)| format!("{u} {v} {cost}")));
		let arguments = format!("graph - --from {s} --to {t} --k 4 --idastar");
		let Ran { code, stdout: output, .. } = explain(&arguments, &lines.join("/"));
		assert_eq!(code, Some(0));
		let ending = exact[s].map_or("IDA*: no path".into(), |cost| format!(", cost {cost}, "));
		assert!(output.contains(&ending), "{output}");
		let arrivals = rows(&output, "exact h  f").into_iter().filter(|row| row.len() == 6);
		let lengths = Vec::from_iter(arrivals.map(|row| row[2].parse::<u128>().unwrap()));
		assert_eq!(lengths, k_walks(6, &edges, s, t, 4));
	}
}

#[test]
fn a_dead_vertex_is_dropped() {
	let output = explain("graph - --from a --to c", &format!("a b 1/a c 5/b {}", u64::MAX)).quiet();
	assert!(
		output.contains("drop b, add c (g 5, f 5)\n") && output.contains("cost: 5"),
		"{output}"
	);
}

#[test]
fn long_traces_are_cut_with_a_count() {
	let chain = String::from_iter((0..500).map(|v| format!("{v} {} 1/", v + 1)));
	let output = explain("graph - --from 0 --to 500 --k 1 --idastar", &chain).quiet();
	for what in ["steps", "rounds", "vertices", "pops"] {
		assert!(output.contains(&format!("\n... 401 more {what};")), "{what}: {output}");
	}
	assert!(output.contains(", and 488 more") && output.lines().count() < 450);
	assert!(!explain("graph - --from 0 --to 500 --rows 501", &chain).quiet().contains("more"));

	// 2^60 paths, and none to the goal.
	let diamonds =
		String::from_iter((0..60).map(|v| format!("{v} {0} 2/{v} x{v} 1/x{v} {0} 1/", v + 1)));
	let output = explain("graph - --from 0 --to z --idastar", &(diamonds + "z 0 1")).quiet();
	assert!(output.contains("IDA*: stopped after"));
	let output = explain("graph - --from a --to a --k 1000", &"a a 1/".repeat(99_999)).quiet();
	assert!(output.contains("... 980 more pops of the goal are not traced"), "{output}");
}

#[test]
fn a_size_line_is_named() {
	let edges = "1 2 5/2 3 5/1 3 20";
	let call = "graph - --from 1 --to 3 --k 2";
	for (above, below) in
		[("3 3 2", ""), ("3 3", ""), ("3 3", "1 3 2"), ("3 3 1 3", ""), ("9 3", "1 3")]
	{
		explain(call, &format!("{above}/{edges}/{below}"))
			.refused("line 1: This looks like a size line");
	}
	// The same numbers are an edge or an h where they cannot be a size.
	for file in [edges.to_string(), format!("{edges}/3 3 99"), format!("2 3/{edges}")] {
		assert!(explain(call, &file).quiet().ends_with("shortest walks: 10 20\n"), "{file}");
	}
}

#[test]
fn an_edge_with_no_cost_is_named() {
	for file in ["1 2/2 3/3 4", "4 3/1 2/1 3/3 4", "a b/b c"] {
		explain("graph - --from 1 --to 3", file).refused("No line has a cost");
	}
	explain("graph - --from a --to c", "a b 1/b c").refused("line 2: If this is an edge");
	let ran = explain("graph - --from S --to T", "S T 5/s 4/t 0");
	assert!(ran.stdout.contains("cost: 5"), "{ran:?}");
	assert!(ran.stderr.starts_with("warning: The vertex s has an h, but it is on no edge."));
}

#[test]
fn bad_graphs_are_named() {
	let graph = "graph - --from a --to b";
	let cases = [
		(graph, "a b -1", "line 1: A cost must be an integer"),
		(graph, "a b 1/a", "line 2"),
		(graph, "a b 1 2", "more than 3 words"),
		(graph, "a b 1/a 1/a 2", "a already has another h"),
		(graph, "a B 1", "Did you mean \"B\""),
		("graph - --from a --to b --idastar", "a b 0", "a -> b costs 0"),
		("graph - --from a --to b --rows 0", "a b 1", "--rows must be a number"),
		("graph - --from a", "a b 1", "with --to"),
	];
	for (arguments, input, cause) in &cases {
		explain(arguments, input).refused(cause);
	}
}
