//! The `explain` command.
use crate::common::maps::{Map, Rule, OCTILE_STEP, UNIT_RULES};
use crate::common::random::Rng;
use crate::process::{kit, read, run, write, Ran};
use crate::scratch::Scratch;

/// Without the time at the end of a table's rows.
pub fn without_times(output: &str) -> String {
	let cut = |line: &str| {
		let timed = line.strip_suffix(" ms").and_then(|rest| rest.rsplit_once(' '));
		timed.map_or(line, |parts| parts.0.trim_end()).to_string() + "\n"
	};
	output.lines().map(cut).collect()
}

/// The input's lines are split by `/`.
fn explain(arguments: &str, input: &str) -> Ran {
	run(&mut kit(&format!("explain {arguments}")), input.replace('/', "\n"))
}

/// The word in a column of a search's row.
pub fn cell<'a>(output: &'a str, search: &str, column: usize) -> &'a str {
	let row = output.lines().find(|line| line.starts_with(search)).unwrap();
	row.split_whitespace().nth(column).unwrap()
}

fn map_text(map: &Map) -> String {
	let row = |row: &Vec<Option<u64>>| row.iter().map(|cell| cell.map_or('#', |_| '.')).collect();
	map.0.iter().map(row).collect::<Vec<String>>().join("/")
}

#[test]
fn textbook_grids() {
	for (file, cost, astar, dijkstra) in
		[("wall", "7", 7..=20, 31..=31), ("maze", "18", 18..=29, 56..=59)]
	{
		let output = explain(&format!("grid src/guide/{file}.txt"), "").quiet();
		let expanded = |search| cell(&output, search, 3).parse::<usize>().unwrap();
		assert_eq!(["BFS", "Dijkstra", "A*"].map(|search| cell(&output, search, 1)), [cost; 3]);
		assert!(astar.contains(&expanded("A*")) && dijkstra.contains(&expanded("Dijkstra")));
	}
	assert_eq!(cell(&explain("grid src/guide/small_maze.txt", "").quiet(), "A*", 1), "6");
	for walled in ["1000/1101/0000/0110", "0000/1101/0000/0111", "1"] {
		let ran = explain("grid -", walled);
		assert!(cell(&ran.stdout, "A*", 1) == "none" && ran.stderr.contains("is a wall"));
	}
}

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
fn every_kind_of_move_agrees_with_dijkstra() {
	let rng = &mut Rng(23);
	let rules = UNIT_RULES.into_iter().chain([Rule::Octile]);
	for (moves, rule) in
		["4", "8", "8-one-side", "8-both-sides", "octile"].into_iter().zip(rules).cycle().take(100)
	{
		let map = Map::any(rng, (12, 12), &[1]);
		let (a, b) = (map.any_cell(rng), map.any_cell(rng));
		let expected = map.distance(a, b, rule).map_or("none".to_string(), |cost| match rule {
			Rule::Octile => format!("{:.3}", cost as f64 / OCTILE_STEP as f64),
			_ => cost.to_string(),
		});
		let arguments =
			format!("grid - --moves {moves} --from {},{} --to {},{}", a.0, a.1, b.0, b.1);
		let output = explain(&arguments, &map_text(&map)).stdout;
		assert_eq!([cell(&output, "Dijkstra", 1), cell(&output, "A*", 1)], [&expected; 2]);
	}
}

#[test]
fn warns_just_when_the_heuristic_can_overestimate() {
	for (moves, unsafe_ones) in [("4", 0), ("octile", 1), ("8", 3)] {
		for (i, h) in ["manhattan", "octile", "euclidean", "chebyshev", "zero"].iter().enumerate() {
			let ran = explain(&format!("grid - --moves {moves} --heuristic {h}"), "S./.G");
			assert_eq!(ran.stderr.contains("can overestimate"), i < unsafe_ones, "{moves} {h}");
		}
	}
}

#[test]
fn bad_input_is_named() {
	let graph = "graph - --from a --to b";
	let cases = [
		("grid -", "", "the end of input"),
		("grid -", "S../.G", "line 2: expected a row of 3 cells, found 2"),
		("grid -", "S.S/..G", "one S in the map, found two"),
		("grid -", "../.G", "a start S in the map, or --from"),
		("grid -", "0 0/0 2", "found '2'"),
		("grid -", "3 2/0 0/0 0", "expected a 3x2 map, found 2x2"),
		("grid -", "99999 99999/0", "line 1: expected at most"),
		("grid -", "type octile/height 99999/width 99999", "the width"),
		("grid - --to 0,2", "SG", "0,2 is outside the 1x2 map"),
		("grid - --from 1", "SG", "row,column"),
		("grid src", "", "cannot read"),
		(graph, "a b -1", "line 1: expected a whole cost"),
		(graph, "a b 1/a", "line 2"),
		(graph, "a b 1 2", "at most 3 words"),
		(graph, "a b 1/a 1/a 2", "one h for a"),
		(graph, "a B 1", "did you mean \"B\""),
		("graph - --from a", "a b 1", "needs --to"),
		("roads - --query 2", "1 0 1/0 0/0 0 0 0", "no query 2"),
	];
	cases.iter().for_each(|(arguments, input, cause)| explain(arguments, input).refused(cause));
}

#[test]
fn a_picture_keeps_text_as_text_and_spares_other_files() {
	let folder = Scratch::new().unwrap();
	let (map, out) = (write(&folder, "a&b.txt", "S.G"), folder.path.join("out.svg"));
	for _ in 0..2 {
		run(kit("explain grid").arg(&map).arg("--svg").arg(&out), "").quiet();
	}
	let svg = read(&out);
	assert!(
		svg.contains("a&amp;b.txt")
			&& svg.contains("cost 2, 2 expanded")
			&& !svg.contains("script")
	);
	run(kit("explain grid").arg(&map).arg("--svg").arg(&map), "").refused("exists");
	assert_eq!(read(&map), "S.G");
}

#[test]
fn a_noisy_512_map_stays_under_two_megabytes() {
	let (folder, mut map) =
		(Scratch::new().unwrap(), Map::random(&mut Rng(24), (512, 512), 45, &[1]));
	map.0[0].fill(Some(1));
	let mut command = kit("explain grid - --moves 8 --from 0,0 --to 511,511 --svg");
	let ran = run(command.arg(folder.path.join("out.svg")), map_text(&map).replace('/', "\n"));
	assert!(cell(&ran.stdout, "BFS", 3).parse::<usize>().unwrap() > 100_000);
	assert!(read(folder.path.join("out.svg")).len() < 2_000_000);
}
