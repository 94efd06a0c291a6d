//! The `run` command.
use crate::process::{kit, read, run, write};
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
	let ran = run(kit("run a.rs -- -5").current_dir(&folder.path), "7");
	assert_eq!((ran.code, &*ran.stdout, &*ran.stderr), (Some(7), "Some(\"-5\") here\n", ""));
}

#[test]
fn a_problem_runs_by_name() {
	let [input, output] =
		["in", "out"].map(|it| read(format!("problems/practice_maze/samples/1.{it}")));
	assert_eq!(run(&mut kit("run practice_maze --plain"), input).quiet(), output);
	run(&mut kit("run hdu_eight --plain"), "").refused("has no plain solution");
}
