//! Getting verdicts from the `astar-kit` command.
use crate::catalog::problem_file;
use crate::process::{binary, files, kit, read, run, write, Ran};
use crate::scratch::Scratch;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Judges `source` on a folder of cases.
pub fn judge(problem: &str, source: &str, cases: &Path) -> Ran {
	let folder = Scratch::new().unwrap();
	let file = write(&folder, "main.rs", source);
	run(test_on(cases).args(["--problem", problem]).arg(file), "")
}

/// The start of a call of `test`, with time and memory to spare.
fn test_on(cases: &Path) -> Command {
	let mut command = kit("test --time-limit 100 --memory-limit 4096 --samples");
	command.arg(cases);
	command
}

/// What `test` said of each case: a line that starts with the verdict, and those indented under it.
pub fn reports(ran: &Ran) -> Vec<String> {
	let mut reports: Vec<String> = Vec::new();
	for line in ran.stdout.split_inclusive('\n') {
		match reports.last_mut() {
			Some(report) if line.starts_with(' ') => report.push_str(line),
			_ if line.contains(" ms ") => reports.push(line.to_string()),
			_ => {}
		}
	}
	reports
}

/// A built program must print each `.out` in the folder, or what the problem's checker takes.
pub fn assert_passes(problem: &str, program: &Path, cases: &Path) {
	assert_all_pass(test_on(cases).args(["--problem", problem]).arg(program));
}

/// The problem's binary must pass the cases in the folder, and so must its `plain.rs` if it has one.
pub fn assert_solutions_pass(problem: &str, cases: &Path) {
	assert_passes(problem, &binary(problem), cases);
	if !problem_file(problem, "plain.rs").is_file() {
		return;
	}
	// `cargo test` builds Cargo's examples, but not when it is given `--test`.
	let plain = binary("examples/plain");
	assert!(plain.is_file(), "no {plain:?}: run `cargo build --examples`");
	let is_exact = |input: &PathBuf| {
		let ran = run(Command::new(&plain).arg(problem), read(input));
		ran.code == Some(0) && ran.stdout == read(input.with_extension("out"))
	};
	// The command would compile the plain solution, so it only settles the answers that differ.
	if !files(cases, "in").iter().all(is_exact) {
		assert_all_pass(test_on(cases).args([problem, "--plain"]));
	}
}

fn assert_all_pass(command: &mut Command) {
	let ran = run(command, "");
	assert!(ran.code == Some(0), "{command:?}:\n{}{}", ran.stdout, ran.stderr);
}
