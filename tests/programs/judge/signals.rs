//! How a program is stopped by Ctrl-C, by Ctrl-Z and at a limit, on Linux.
use super::{call_in, script};
use crate::process::{entries, kit, read, write};
use crate::scratch::Scratch;
use std::fs;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

/// The count is only there to turn a hang into a failure.
fn eventually(mut is_so: impl FnMut() -> bool) {
	for _ in 0..30_000 {
		if is_so() {
			return;
		}
		std::thread::sleep(Duration::from_millis(10));
	}
	panic!("it never happened");
}

/// A process that has ended stays in the list until its parent asks for its exit code.
fn has_ended(id: &str) -> bool {
	fs::read_to_string(format!("/proc/{id}/status")).map_or(true, |it| it.contains("State:\tZ"))
}

fn kill(arguments: &str) {
	let command = format!("kill {arguments}");
	assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
}

/// The command, while it waits for a solution that never ends.
struct Waiting {
	command: Child,
	solution_id: String,
	temp: Scratch,
	_folder: Scratch,
}

impl Waiting {
	fn start(call: &str) -> Waiting {
		let folder = Scratch::new().unwrap();
		let temp = Scratch::new().unwrap();
		let id_file = folder.path.join("id");
		// The solution that we watch is a background job of a script, so it ignores SIGINT.
		let job = format!("sleep 0.2; echo $$ > {id_file:?}; exec sleep 600");
		script(&folder, "a", &format!("sh -c '{job}' &\nwait"));
		write(&folder, "1.in", "");
		// A shell's background job ignores SIGINT, and would pass that on.
		let mut command = Command::new("env");
		command.arg("--default-signal").arg(kit("").get_program()).args(call.split(' '));
		command.current_dir(&folder.path).env("TMPDIR", &temp.path).stdin(Stdio::null());
		let command = command.process_group(0).spawn().unwrap();
		let id = || fs::read_to_string(&id_file).unwrap_or_default();
		eventually(|| id().ends_with('\n'));
		Waiting { command, solution_id: id().trim().to_string(), temp, _folder: folder }
	}

	fn send(&self, signal: &str) {
		kill(&format!("-{signal} {}", self.command.id()));
	}

	/// Whether the command is stopped, and whether the solution is.
	fn stopped(&self) -> [bool; 2] {
		[&self.command.id().to_string(), &self.solution_id].map(|id| {
			fs::read_to_string(format!("/proc/{id}/status")).unwrap().contains("State:\tT")
		})
	}
}

impl Drop for Waiting {
	fn drop(&mut self) {
		if let Ok(None) = self.command.try_wait() {
			self.send("TERM");
			self.send("CONT");
		}
		let _ = self.command.wait();
	}
}

const CALLS: [&str; 3] =
	["test a --samples . --time-limit 999", "stress a --brute a --gen a --time-limit 999", "run a"];

#[test]
fn an_interrupt_leaves_no_process_and_no_folder() {
	for (call, signal) in CALLS.into_iter().zip([2, 1, 15]) {
		let mut waiting = Waiting::start(call);
		waiting.send(&signal.to_string());
		assert_eq!(waiting.command.wait().unwrap().signal(), Some(signal));
		assert!(entries(&waiting.temp.path).is_empty());
		eventually(|| has_ended(&waiting.solution_id));
	}
}

/// A terminal sends the signal to the whole process group, which under `run` holds the script too.
#[test]
fn ctrl_c_under_run_leaves_no_background_job() {
	let waiting = Waiting::start("run a");
	kill(&format!("-INT -{}", waiting.command.id()));
	eventually(|| has_ended(&waiting.solution_id));
}

#[test]
fn ctrl_z_stops_the_solution_too() {
	for call in CALLS {
		let waiting = Waiting::start(call);
		for _ in 0..2 {
			waiting.send("TSTP");
			eventually(|| waiting.stopped() == [true, true]);
			waiting.send("CONT");
			eventually(|| waiting.stopped() == [false, false]);
		}
	}
}

#[test]
fn run_stops_a_scripts_child_at_the_memory_limit() {
	let folder = Scratch::new().unwrap();
	let hungry = "echo $$ > id; text=$(yes | head -c 20000000); exec sleep 600";
	script(&folder, "a", &format!("sh -c '{hungry}'\nexit 0"));
	let ran = call_in(&folder, "run a --memory-limit 10", &[]);
	assert!(ran.stderr.contains("over the limit of 10 MB"), "{ran:?}");
	eventually(|| has_ended(read(folder.path.join("id")).trim()));
}
