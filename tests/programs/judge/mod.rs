//! The commands that compile and run a solution.
mod checkers;
mod comparing;
mod folders;
mod generated;
#[cfg(target_os = "linux")]
mod limits;
mod local_code;
mod programs;
mod projects;
mod running;
#[cfg(target_os = "linux")]
mod signals;
mod stress;
mod time;
mod verdicts;

use crate::judging::reports;
use crate::process::{kit, read, run, write, Ran};
use crate::scratch::Scratch;
use std::process::Command;

/// Prints its input.
const ECHO: &str =
	"fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

/// Runs the command so that a solution's panic prints no backtrace.
fn run_kit(command: &mut Command, stdin: &str) -> Ran {
	run(command.env_remove("RUST_BACKTRACE"), stdin)
}

/// Judges `source` in a folder of awkward names, and checks that nothing is left or changed.
fn attempt(source: &str, arguments: &str, files: &[(&str, &str)]) -> Ran {
	let folder = Scratch::new().unwrap();
	let temp = Scratch::new().unwrap();
	let solution = write(&folder, "解 答/-my try.rs", source);
	let mut command = kit(&format!("test {arguments}"));
	command.arg(&solution).envs(["TMPDIR", "TMP"].map(|name| (name, &temp.path)));
	for (name, text) in files {
		write(&folder, &format!("my cases/{name}"), text);
	}
	if !files.is_empty() {
		command.arg("--samples").arg(folder.path.join("my cases"));
	}
	let ran = run_kit(&mut command, "");
	assert_eq!((temp.path.read_dir().unwrap().count(), &*read(&solution)), (0, source));
	assert!(!ran.stdout.contains('\x1b'), "colour is for terminals");
	ran
}

/// Judges `ECHO` on each (output, expected output), in order.
fn compare(arguments: &str, pairs: &[(&str, &str)]) -> Ran {
	attempt_pairs(ECHO, arguments, pairs)
}

/// Judges `source` on each (input, expected output), in order.
fn attempt_pairs(source: &str, arguments: &str, pairs: &[(&str, &str)]) -> Ran {
	let names = Vec::from_iter((0..pairs.len()).map(|i| [format!("{i}.in"), format!("{i}.out")]));
	let files = names.iter().zip(pairs).flat_map(|([a, b], pair)| [(&**a, pair.0), (&**b, pair.1)]);
	attempt(source, arguments, &Vec::from_iter(files))
}

fn verdicts(ran: &Ran) -> String {
	Vec::from_iter(reports(ran).iter().map(|report| report[..3].trim())).join(" ")
}

/// The command, run in a folder that holds these files.
fn call_in(folder: &Scratch, arguments: &str, files: &[(&str, &str)]) -> Ran {
	for (name, text) in files {
		write(folder, name, text);
	}
	run_kit(kit(arguments).current_dir(&folder.path), "")
}

/// Writes an executable `sh` script. A shell writes it, because a file that this process holds
/// open for writing, even in another thread's child, cannot be run.
#[cfg(unix)]
fn script(folder: &Scratch, name: &str, body: &str) {
	let mut shell = Command::new("sh");
	shell.args(["-c", "cat > \"$0\" && chmod +x \"$0\"", name]).current_dir(&folder.path);
	run(&mut shell, format!("#!/bin/sh\n{body}\n")).quiet();
}
