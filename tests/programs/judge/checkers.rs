//! Each checker takes any right answer, and rejects each kind of wrong one for the right reason.
use crate::judging::{judge, reports};
use crate::process::write;
use crate::scratch::Scratch;

/// Lines are split by `/`. An answer comes with a part of the fault, or with "" if it is right.
#[track_caller]
fn check(name: &str, input: &str, expected: &str, answers: &[(&str, &str)]) {
	let lines = |text: &str| text.replace('/', "\n");
	let answers = [&[(expected, "")], answers].concat();
	let cases = Scratch::new().unwrap();
	// The number of spaces that end an input tells the solution which answer to give.
	for at in 0..answers.len() {
		write(&cases, &format!("{at}.in"), lines(input) + &" ".repeat(at));
		write(&cases, &format!("{at}.out"), lines(expected));
	}
	let outputs: Vec<String> = answers.iter().map(|answer| lines(answer.0)).collect();
	let source = format!(
		r#"fn main() {{
			let input = std::io::read_to_string(std::io::stdin()).unwrap();
			print!("{{}}", {outputs:?}[input.len() - input.trim_end_matches(' ').len()]);
		}}"#
	);
	let ran = judge(name, &source, &cases.path);
	let reports = reports(&ran);
	assert_eq!(reports.len(), answers.len(), "{ran:?}");
	for ((actual, cause), report) in answers.iter().zip(reports) {
		let verdict = if cause.is_empty() { "AC" } else { "WA" };
		let as_told = report.starts_with(verdict) && report.contains(cause);
		assert!(as_told, "{name} on {actual:?}: expected {cause:?}, got {report}");
	}
}

#[test]
fn tokens() {
	let wrong = [("1 2", "found the end"), ("1/2/4", "line 3"), ("1 2 3 4", "expected the end")];
	check("cses_flight_routes", "", "1 2 3", &wrong);
	check("cses_flight_routes", "", "1 2 3", &[("1\r/ 2\t3//", ""), ("1 2 03", "\"03\"")]);
	let lengths =
		[("1.414213 2", ""), ("1.414212 2", "line 1"), ("1.414214 2.0", "2.0"), ("NaN 2", "NaN")];
	check("practice_grid_queries", "", "1.414214 2", &lengths);
}

#[test]
fn labyrinth() {
	let answers = [
		("YES/4/DRR", "wall"),
		("YES/4/RRD", "not at B"),
		("YES/4/RRDD", ""),
		("YES/4/URDD", "leaves"),
		("YES/4/RRRD", "leaves"),
		("YES/4/DDDR", "leaves"),
		("YES/4/RRdd", "not a move"),
		("YES/6/RLRRDD", "expected \"4\""),
		("YES/4/RLRRDD", "expected 4 moves"),
		("YES/4", "end of output"),
		("NO", "expected \"YES\""),
	];
	check("cses_labyrinth", "3 3/A../.#./..B", "YES/4/DDRR", &answers);
	check("cses_labyrinth", "1 3/A#B", "NO", &[("YES/2/RR", "expected \"NO\"")]);
}

#[test]
fn sliding_puzzles() {
	// The first board is half way round a 2×2 block, so both directions take six moves.
	let input = "1 2 3 4 x 8 7 6 5/1 2 3 4 5 6 7 8 x/2 1 3 4 5 6 7 8 x/1 2 3 4 5 6 7 x 8";
	let answers = [
		("drULdr//unsolvable/r", "not a move"),
		("rdlurd//unsolvable/r//", ""),
		("druldr//unsolvable/d", "board 4: the move 'd' leaves"),
		("druldr//unsolvable/lrr", ""),
		("druldr/u/unsolvable/r", "board 2"),
		("druldr//unsolvable/l", "do not solve"),
		("druldr//unsolvable", "missing"),
		("druldr/unsolvable/r", "board 2"),
		("druldr//unsolvable/unsolvable", "board 4"),
		("druldr///r", "board 3"),
		("druldr//unsolvable/r/r", "expected the end"),
	];
	check("hdu_eight", input, "druldr//unsolvable/r", &answers);
	let [longest, too_long] = [24, 25].map(|turns| "UD".repeat(turns) + "D");
	let answers = [
		("R", "leaves"),
		(&longest, ""),
		(&too_long, "at most 50 moves, found 51"),
		("", "missing"),
		("This puzzle is not solvable.", "expected \"D\""),
	];
	check("uva_fifteen_puzzle", "1/1 2 3 4 5 6 7 8 9 10 11 0 13 14 15 12", "D", &answers);
}

#[test]
fn monsters() {
	let answers = [
		("YES/3/DUU", ""),
		("YES/1/L", "wall"),
		("YES/2/DD", "a monster can be at (3, 1) after move 2"),
		("YES/1/D", "not on the border"),
		("YES/0", "not on the border"),
		("YES/2/U", "not the length given"),
		("YES/2/UU", "leaves"),
		("YES/17/UDUDUDUDUDUDUDUDU", "at most 16 moves"),
		("YES/1/U/U", "expected the end"),
		("YES", "expected the length"),
		("NO", "expected \"YES\""),
	];
	check("cses_monsters", "4 4/#.##/#A##/#.##/#..M", "YES/1/U", &answers);
	check("cses_monsters", "1 2/AM", "YES/0/", &[("YES 0", "")]);
	check("cses_monsters", "3 3/###/#A#/###", "NO", &[("YES/0", "expected \"NO\"")]);
}

#[test]
fn addition_chains() {
	let answers = [
		("1/1 2 3 5 7", ""),
		("1/1 2 3 5", "from 1 to 7"),
		("1/1 2 3 4 5 7", "expected 5 numbers"),
		("1/1 2 4 3 7", "3 is not above"),
		("1/1 2 5 6 7", "5 is no sum"),
		("1/1 2 x 6 7", "whole numbers"),
		("1", "chain 2: its line is missing"),
		("1/1 2 4 6 7/1", "expected the end"),
	];
	check("poj_addition_chains", "1/7/0", "1/1 2 4 6 7", &answers);
}

#[test]
fn shortest_path() {
	let input = "4 8 0 3/0 1 1/0 1 7/1 3 1/0 2 1/2 3 1/0 3 5/1 2 0/2 1 0";
	let answers = [
		("2 2/0 2/2 3", ""),
		("2 3/0 1/1 2/2 3", ""),
		("2 4/0 1/1 2/2 1/1 3", "repeats vertex 1"),
		("2 2/0 1/2 3", "no edge out of 1"),
		("2 2/0 1/1 0", "no edge out of 1"),
		("5 1/0 3", "expected \"2\""),
		("2 1/0 3", "at cost 5"),
		("2 1/0 1", "found 1"),
		("2 2/0 1", "expected 2 edges"),
		("2 x", "all numbers"),
		("-1", "expected \"2\""),
	];
	check("yosupo_shortest_path", input, "2 2/0 1/1 3", &answers);
	check(
		"yosupo_shortest_path",
		"2 0 0 1",
		"-1",
		&[("0 0", "expected \"-1\""), ("-1 0", "the end")],
	);
}
