//! The `run` command.
use super::{call_in, run_kit, ECHO};
use crate::process::{kit, read, write};
use crate::scratch::Scratch;

#[test]
fn a_program_gets_our_input_arguments_and_folder_and_gives_its_exit_code() {
	let source = r#"fn main() {
		let number: i32 = astar_kit::plain_input::read();
		println!("{:?} {}", std::env::args().nth(1), std::fs::read_to_string("note").unwrap());
		std::process::exit(number)
	}"#;
	let folder = Scratch::new().unwrap();
	write(&folder, "a.rs", source);
	write(&folder, "note", "here");
	let ran = run_kit(kit("run a.rs -- -5").current_dir(&folder.path), "7");
	assert_eq!((ran.code, &*ran.stdout, &*ran.stderr), (Some(7), "Some(\"-5\") here\n", ""));
}

#[test]
fn an_input_file_is_given_as_a_judge_would_give_it() {
	let folder = Scratch::new().unwrap();
	let files = [("a.rs", ECHO), ("1.in", "\u{feff}1\r\n2\u{a0}3\r\n")];
	assert_eq!(call_in(&folder, "run a.rs --input 1.in", &files).quiet(), "1\n2 3\n");
	write(&folder, "1.in", b"\xFF\xFE1\0");
	call_in(&folder, "run a.rs --input 1.in", &[]).refused("UTF-16");
	call_in(&folder, "test a.rs --samples .", &[]).refused("UTF-16");
	call_in(&folder, "run a.rs --input 2.in", &[]).refused("Cannot read \"2.in\"");
}

#[test]
#[ignore = "compiles a solution of the kit"]
fn a_problem_runs_by_name() {
	let [input, output] =
		["in", "out"].map(|it| read(format!("problems/practice_maze/samples/1.{it}")));
	assert_eq!(run_kit(&mut kit("run practice_maze --plain"), &input).quiet(), output);
	run_kit(&mut kit("run hdu_eight --plain"), "").refused("has no plain solution");
}
