//! Messy, bad and mutated input, for every problem and for `explain`.
use crate::catalog::{snippet, PROBLEMS};
use crate::common::random::Rng;
use crate::problems::bad_inputs::BadInputs;
use crate::process::{compile, kit, read, run, solve, Ran};
use crate::scratch::Scratch;
use std::process::{Command, Stdio};

const MOVING_AI: &str = "type octile\nheight 2\nwidth 3\nmap\n.T.\nGS.\n";

struct Reader {
	problem: Option<&'static str>,
	arguments: &'static str,
	clean: String,
	rules: BadInputs,
}

impl Reader {
	fn feed(&self, input: impl AsRef<[u8]>) -> Ran {
		let mut ran = match self.problem {
			Some(name) => solve(name, input),
			None => run(&mut kit(self.arguments), input),
		};
		ran.stdout = crate::explain::without_times(&ran.stdout);
		ran
	}
}

/// Each problem that has a `bad_inputs.txt`. A solution without one may trust its input.
fn solutions() -> Vec<Reader> {
	let mut readers = Vec::new();
	for problem in PROBLEMS.iter() {
		if let Some(rules) = BadInputs::of(problem) {
			let clean = rules.clean.clone().unwrap_or_else(|| problem.samples[0].1.to_string());
			readers.push(Reader { problem: Some(problem.name), arguments: "", clean, rules });
		}
	}
	readers
}

/// Each program that checks its input, with one clean file.
fn readers() -> Vec<Reader> {
	let explained = [
		("explain grid -", read("src/guide/wall.txt")),
		("explain grid -", read("problems/practice_maze/samples/1.in")),
		("explain grid - --from 0,0 --to 0,2", MOVING_AI.to_string()),
		("explain graph - --from S --to T --k 4", read("src/guide/four.txt")),
		("explain roads -", read("problems/practice_road_route/samples/1.in")),
	];
	let mut readers = solutions();
	for (arguments, clean) in explained {
		readers.push(Reader { problem: None, arguments, clean, rules: BadInputs::default() });
	}
	readers
}

#[test]
fn messy_files_read_as_clean_ones() {
	for reader in readers() {
		let (clean, expected) = (&reader.clean, reader.feed(&reader.clean).quiet());
		let messy = [
			clean.replace('\n', "\r\n"),
			clean.replace('\n', "\r"),
			format!("\u{feff}{clean}"),
			clean.replace(' ', "\t"),
			clean.replace('\n', " \t \n  "),
			format!("\n\n{}", clean.replace('\n', "\n\n \n")),
			clean.trim_end().to_string(),
		];
		for text in messy {
			assert_eq!(reader.feed(&text).quiet(), expected, "{text:?}");
		}
	}
}

#[test]
fn text_that_is_not_utf_8_is_named() {
	for reader in readers() {
		let marked = format!("\u{feff}{}", reader.clean);
		let utf_16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
		let latin_1 = [b"\xE9 ", reader.clean.as_bytes()].concat();
		for bytes in [utf_16, latin_1] {
			reader.feed(bytes).refused("as UTF-8");
		}
	}
}

#[test]
fn a_bad_token_anywhere_is_refused_with_its_line() {
	for reader in solutions().iter().filter(|reader| !reader.rules.takes_any_word) {
		let lines: Vec<&str> = reader.clean.lines().collect();
		for (number, line) in lines.iter().enumerate() {
			let words: Vec<&str> = line.split(' ').collect();
			for (at, bad) in
				(0..words.len()).zip(["12x", "-999", "99999999999", "9e999"].iter().cycle())
			{
				let line = [&words[..at], &[bad], &words[at + 1..]].concat().join(" ");
				let text = [&lines[..number], &[&line], &lines[number + 1..]].concat().join("\n");
				reader.feed(text).refused(&format!("line {}: expected ", number + 1));
			}
		}
	}
}

#[test]
fn input_cut_short_is_refused_and_input_left_over_is_reported() {
	for reader in solutions() {
		let kept = reader.clean.trim_end().trim_end_matches(|c: char| !c.is_whitespace());
		let last_line = kept.lines().count().max(1);
		let cut = reader.feed(kept);
		cut.refused("found the end of input\n");
		cut.refused(&format!("line {last_line}: "));

		if reader.rules.runs_to_the_end {
			reader.feed(format!("{}\n7\n", reader.clean)).refused("expected");
		} else {
			let longer = reader.feed(format!("{}\n7 7\n", reader.clean));
			let line = reader.clean.lines().count() + 2;
			assert_eq!(
				longer.stderr,
				format!("warning: line {line}: input left over, from \"7\"\n")
			);
			assert_eq!((longer.code, longer.stdout), (Some(0), reader.feed(&reader.clean).quiet()));
		}
	}
}

#[test]
fn broken_rules_are_named() {
	for reader in solutions() {
		for (input, cause) in &reader.rules.refusals {
			reader.feed(input).refused(cause);
		}
	}
}

#[test]
fn a_matrix_may_stand_on_one_line() {
	assert_eq!(solve("practice_maze", "2 2 0 0 0 0").quiet(), "2\n");
}

#[test]
fn a_second_scanner_is_named() {
	let read = "scanner::Scanner::stdin().int(\"a number\", 0..=9)";
	let source = format!("fn main() {{ {read}; {read}; }}\n{}", snippet("scanner").unwrap().source);
	let folder = Scratch::new().unwrap();
	run(&mut Command::new(compile(&folder, &source, &[])), "2 5 6").refused("a second Scanner");
}

#[test]
fn lines_are_counted_through_a_large_file() {
	for end in ["\n", "\r\n", "\r"] {
		let edges = format!("1 2 100000000{end}").repeat(30_000);
		solve("poj_kth_path", format!("2 30001{end}{edges}1 2 x")).refused("line 30002: ");
	}
}

#[test]
fn no_other_byte_passes_for_a_digit() {
	// The padding brings the eight-byte reader into play.
	for byte in (0..=255u8).filter(|byte| !byte.is_ascii_digit() && !byte.is_ascii_whitespace()) {
		let input = [b"2 1 1 2 1", &[byte][..], b"1 1 2 1", &[b' '; 20]].concat();
		solve("poj_kth_path", input).refused("an edge's cost");
	}
}

#[test]
fn a_token_may_fill_its_limit_but_not_pass_it() {
	let with_cost = |zeros| solve("poj_kth_path", format!("2 1 1 2 {}7 1 2 1", "0".repeat(zeros)));
	assert_eq!(with_cost((1 << 25) - 1).quiet(), "7\n");
	with_cost(1 << 25).refused("at most 33554432 bytes");
	solve("poj_kth_path", "1".repeat(34_000_000)).refused("a token of at most");
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
	let (reader, writer) = std::io::pipe().unwrap();
	drop(reader);
	let ran = kit("show --vscode").stdout(writer).stderr(Stdio::piped()).output().unwrap();
	assert_eq!((ran.status.code(), ran.stderr), (Some(0), Vec::new()));
}

#[test]
#[ignore = "runs each program a hundred times"]
fn mutated_input_gets_an_answer_or_a_clean_refusal() {
	let pieces = [
		"0",
		"1",
		"2",
		"9",
		"-1",
		" ",
		"\n",
		"#",
		".",
		"S",
		"x",
		"*",
		"é",
		"\0",
		"255",
		"18446744073709551615",
	];
	let rng = &mut Rng(16);
	for reader in readers() {
		for _ in 0..100 {
			let mut bytes = reader.clean.clone().into_bytes();
			for _ in 0..=rng.below(2) {
				let at = rng.below(bytes.len() + 1);
				let end = bytes.len().min(at + rng.pick(&[0, 1, 1, 1, 5, 999]));
				bytes.splice(at..end, rng.pick(&pieces).bytes().take(rng.pick(&[0, 99, 99])));
			}
			let mut ran = reader.feed(&bytes);
			if ran.code != Some(0) {
				// A map with two meanings gets a warning, before anything else is found wrong.
				let lines = ran.stderr.split_inclusive('\n');
				ran.stderr = lines.skip_while(|line| line.starts_with("warning: ")).collect();
				println!("{:?}", String::from_utf8_lossy(&bytes));
				ran.refused("");
			}
		}
	}
}
