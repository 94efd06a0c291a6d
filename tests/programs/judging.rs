//! Getting verdicts from the `astar-kit` command.
use crate::catalog::problem_file;
use crate::process::{binary, files, kit, read, run, write, Ran};
use crate::scratch::Scratch;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Judges `source` on a folder of cases, with time to spare.
pub fn judge(problem: &str, source: &str, cases: &Path) -> Ran {
	let folder = Scratch::new().unwrap();
	let mut command = kit(&format!("test {problem} --time-limit 100 --solution"));
	run(command.arg(write(&folder, "main.rs", source)).arg("--samples").arg(cases), "")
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
	assert_call_passes(problem, program, &[], cases);
}

/// The problem's binary must pass the cases in the folder, and so must its `plain.rs` if it has one.
pub fn assert_solutions_pass(problem: &str, cases: &Path) {
	assert_passes(problem, &binary(problem), cases);
	if problem_file(problem, "plain.rs").is_file() {
		// `cargo test` builds Cargo's examples, but not when it is given `--test`.
		let plain = binary("examples/plain");
		assert!(plain.is_file(), "no {plain:?}: run `cargo build --examples`");
		assert_call_passes(problem, &plain, &[problem], cases);
	}
}

fn assert_call_passes(problem: &str, program: &Path, arguments: &[&str], cases: &Path) {
	let inputs = files(cases, "in");
	assert!(!inputs.is_empty(), "no cases in {cases:?}");
	let is_exact = |input: &PathBuf| {
		let ran = run(Command::new(program).args(arguments), read(input));
		ran.code == Some(0) && ran.stdout == read(input.with_extension("out"))
	};
	// Asking the command costs a compilation, so it only settles the answers that differ.
	if !inputs.iter().all(is_exact) {
		let relay = format!(
			"fn main() {{
				let arguments: &[&str] = &{arguments:?};
				let status = std::process::Command::new({program:?}).args(arguments).status();
				assert!(status.unwrap().success());
			}}"
		);
		let ran = judge(problem, &relay, cases);
		assert!(ran.code == Some(0), "{program:?} on {cases:?}:\n{}{}", ran.stdout, ran.stderr);
	}
}
