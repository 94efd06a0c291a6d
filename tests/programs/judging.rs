//! Getting verdicts from the `astar-kit` command.
use crate::process::{files, kit, read, run, write, Ran};
use crate::scratch::Scratch;
use std::path::Path;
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
	let inputs = files(cases, "in");
	assert!(!inputs.is_empty(), "no cases in {cases:?}");
	let is_exact = |input: &Path| {
		let ran = run(&mut Command::new(program), read(input));
		ran.code == Some(0) && ran.stdout == read(input.with_extension("out"))
	};
	// Asking the command costs a compilation, so it only settles the answers that differ.
	if !inputs.iter().all(|input| is_exact(input)) {
		let relay = format!(
			"fn main() {{ assert!(std::process::Command::new({program:?}).status().unwrap().success()) }}"
		);
		let ran = judge(problem, &relay, cases);
		assert!(ran.code == Some(0), "{program:?} on {cases:?}:\n{}{}", ran.stdout, ran.stderr);
	}
}
