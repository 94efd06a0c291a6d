//! Samples as other tools save them.
use super::{attempt, call_in, run_kit, verdicts, ECHO};
use crate::process::{compile, kit, write};
use crate::scratch::Scratch;

const LAYOUTS: [[&str; 2]; 25] = [
	["a.in", "a.ans"],
	["in/b", "out/b"],
	["in/c.txt", "out/c.txt"],
	["in/d.in", "out/d.out"],
	["in/e.txt", "ans/e.out"],
	["in/f.in", "out/f.in"],
	["input/input5.txt", "output/output5.txt"],
	["in6.txt", "ans6.txt"],
	["test_input_001.txt", "test_output_001.txt"],
	["a_input0.txt", "a_output0.txt"],
	["a.in1", "a.ans1"],
	["01", "01.a"],
	["big", "big.a"],
	["data/sample/1.in", "data/sample/1.ans"],
	["data/secret/group2/1.in", "data/secret/group2/1.ans"],
	["day2/inputs/7.txt", "day2/outputs/7.txt"],
	["walk_in.in", "walk_in.out"],
	["walk_out.in", "walk_out.out"],
	["OLD.IN", "OLD.OUT"],
	["sampleInput1.txt", "sampleOutput1.txt"],
	["t1/SUM.INP", "t1/SUM.OUT"],
	["t2/SUM.INP", "t2/SUM.out"],
	["I.1", "O.1"],
	["i/i.10", "i/o.10"],
	["input_i.txt", "output_i.txt"],
];

#[test]
fn each_layout_is_judged() {
	let mut files = Vec::new();
	for [input, answer] in LAYOUTS {
		files.extend([(input, input), (answer, input)]);
	}
	files.extend([("._a.in", "\0"), ("in/.DS_Store", "\0"), ("info.txt", ""), ("main.txt", "")]);
	files.extend([("src/input.rs", "1"), ("src/output.rs", "2")]);
	files.extend([("target/CACHEDIR.TAG", ""), ("target/1.in", "")]);
	let output = attempt(ECHO, "", &files).quiet();
	assert!(output.ends_with("25 of 25 passed\n") && !output.contains("warning"), "{output}");
}

#[test]
fn an_input_file_finds_its_answer_in_each_layout_from_any_folder() {
	let folder = Scratch::new().unwrap();
	let echo = compile(&folder, ECHO, &[]);
	for [input, answer] in LAYOUTS {
		let file = write(&folder, input, input);
		write(&folder, answer, input);
		let beside = (file.parent().unwrap(), file.file_name().unwrap());
		for (start, typed) in [(&*folder.path, input.as_ref()), beside] {
			let mut command = kit("test");
			command.arg(&echo).arg("--samples").arg(typed).current_dir(start);
			let output = run_kit(&mut command, "").quiet();
			assert!(output.ends_with("\n1 of 1 passed\n"), "{input}: {output}");
		}
	}
}

#[test]
fn two_problems_share_a_folder() {
	let folder = Scratch::new().unwrap();
	let echo = compile(&folder, ECHO, &[]);
	for name in ["A.in1", "A.ans1", "A.in2", "A.ans2", "B.in1", "more/1.in", "more/1.out", "A.rs"] {
		write(&folder, name, "7");
	}
	write(&folder, "B.ans1", "8");
	write(&folder, "7.in", "7");
	let call = |arguments: &str| {
		let arguments = arguments.replace("ECHO", echo.file_name().unwrap().to_str().unwrap());
		call_in(&folder, &format!("test {arguments}"), &[])
	};
	for (arguments, expected) in [
		("ECHO --samples A.in1", "AC"),
		("ECHO --samples B.in1", "WA"),
		("ECHO --samples 7.in", "??"),
		("ECHO --samples A.in1 A.in2 --exact", "AC AC"),
		("--samples A.in1 A.in2 ECHO", "AC AC"),
		("--samples=A.in1 --exact ECHO --samples B.in1", "AC WA"),
		("ECHO --samples B.in1 more", "WA AC"),
		// A shell makes this of `A.*`.
		("ECHO --samples A.ans1 A.ans2 A.in1 A.in2 A.rs", "AC AC"),
	] {
		assert_eq!(verdicts(&call(arguments)), expected, "{arguments}");
	}
	call("ECHO --samples A.in1 A.in3").refused("Cannot read \"A.in3\"");
	call("ECHO --samples A.ans1").refused("\"A.ans1\" looks like an answer");
	call("ECHO --samples A.rs").refused("\"A.rs\" is not named like an input");
	call("ECHO A.rs --samples A.in1").refused("only one file");
}

#[test]
fn a_pass_hides_no_failure_in_another_layout() {
	let files = [
		("1.in", "7"),
		("1.out", "7"),
		("a_input2.txt", "7"),
		("a_output2.txt", "8"),
		("group2/2.in", "7"),
		("group2/2.out", "8"),
	];
	let ran = attempt(ECHO, "", &files);
	assert_eq!((&*verdicts(&ran), ran.code), ("AC WA WA", Some(1)));
	assert!(ran.stdout.contains("  group2/2\n"), "{ran:?}");
}

#[test]
fn half_of_a_case_is_named() {
	let halves = ["input.txt", "group2/a_input2.txt", "02", "3.ans", "I.4", "O.5"];
	let mut files = vec![("1.in", "7"), ("1.out", "7")];
	files.extend(halves.map(|name| (name, "7")));
	let output = attempt(ECHO, "", &files).quiet();
	for name in halves {
		assert!(output.contains(&format!("warning: The file \"{name}\" looks like")), "{output}");
	}
	attempt(ECHO, "", &[("a_input2.txt", "7")]).refused("\"a_input2.txt\" looks like an input");
}

#[test]
#[cfg(unix)]
fn a_link_back_to_a_folder_above_is_not_followed() {
	let folder = Scratch::new().unwrap();
	super::script(&folder, "echo", "cat");
	std::os::unix::fs::symlink(".", folder.path.join("again")).unwrap();
	let ran = call_in(&folder, "test echo --samples .", &[("1.in", "7"), ("1.out", "7")]);
	assert_eq!(verdicts(&ran), "AC");
}

#[test]
#[cfg(unix)]
fn an_input_file_may_lie_in_a_linked_folder() {
	let folder = Scratch::new().unwrap();
	super::script(&folder, "echo", "cat");
	std::os::unix::fs::symlink("data", folder.path.join("in")).unwrap();
	let files = [("data/1.txt", "7"), ("out/1.txt", "7")];
	assert_eq!(verdicts(&call_in(&folder, "test echo --samples in/1.txt", &files)), "AC");
}

#[test]
fn an_answer_beats_an_old_output_and_a_lone_input_never_passes() {
	let ran = attempt(ECHO, "", &[("1.in", "7"), ("1.ans", "9"), ("1.out", "7")]);
	assert_eq!(verdicts(&ran), "WA");
	let ran = attempt(ECHO, "", &[("1.in", "7"), ("1.out", "7"), ("2.in", "shown")]);
	assert_eq!((&*verdicts(&ran), ran.code), ("AC ??", Some(1)));
	assert!(ran.stdout.ends_with("actual:\n    shown\n1 of 2 passed\n"));
}
