//! Stack, memory and interrupts, on Linux.
use super::{attempt_pairs, verdicts};
use crate::judging::reports;
use crate::process::{entries, kit, write};
use crate::scratch::Scratch;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

const HUNGRY: &str = r#"use std::hint::black_box;
fn dive(left: u32) -> u8 { let frame = black_box([1u8; 1000]); if left > 0 { dive(left - 1); } black_box(&frame)[0] }
fn main() {
	let mut word = String::new();
	std::io::stdin().read_line(&mut word).unwrap();
	match word.trim() {
		"deep" => drop(dive(100_000)),
		"forty" => drop(black_box(vec![1u8; 40 << 20])),
		"untouched" => drop(black_box(vec![0u8; 1 << 30])),
		"runaway" => loop { black_box(vec![1u8; 1 << 20]).leak(); },
		"impossible" => drop(black_box(vec![1u8; 1 << 60])),
		_ => {}
	}
}"#;

#[test]
fn a_large_stack_and_a_limit_on_the_memory_in_use() {
	// The judge holds this large input, and that must not count against the solution.
	let large = "\n".repeat(60 << 20);
	let inputs = ["deep", "forty", "untouched", "runaway", "impossible", &large];
	let ran =
		attempt_pairs(HUNGRY, "--memory-limit 300 --time-limit 99", &inputs.map(|it| (it, "")));
	assert_eq!(verdicts(&ran), "AC AC AC MLE MLE AC");
	let peak = |report: &String| report.split_whitespace().nth(3).unwrap().parse().unwrap();
	let peaks: Vec<u32> = reports(&ran).iter().map(peak).collect();
	assert!((40..50).contains(&peaks[1]) && peaks[3] > 300 && peaks[5] < 10, "{peaks:?}");
	let ran = attempt_pairs(HUNGRY, "hdu_eight", &[("forty", "")]);
	assert!(ran.stdout.contains("over the limit of 32 MB"), "{ran:?}");
}

fn eventually(mut is_so: impl FnMut() -> bool) {
	assert!((0..12_000)
		.inspect(|_| std::thread::sleep(Duration::from_millis(10)))
		.any(|_| is_so()));
}

#[test]
fn an_interrupt_leaves_no_process_and_no_folder() {
	let calls = [
		("test --solution a.rs --samples . --time-limit 999", 2),
		("stress a.rs --brute a.rs --gen a.rs --time-limit 999", 15),
		("run a.rs", 1),
	];
	for (call, signal) in calls {
		let (folder, temp) = (Scratch::new().unwrap(), Scratch::new().unwrap());
		let pid_file = folder.path.join("pid");
		let tell = format!("std::fs::write({pid_file:?}, std::process::id().to_string()).unwrap()");
		write(&folder, "a.rs", format!("fn main() {{ {tell}; loop {{ std::thread::park() }} }}"));
		write(&folder, "1.in", "");
		// A shell's background job ignores SIGINT, and would pass that on.
		let mut command = Command::new("env");
		command.arg("--default-signal").arg(kit("").get_program()).args(call.split(' '));
		command.current_dir(&folder.path).env("TMPDIR", &temp.path).stdin(Stdio::null());
		let mut child = command.spawn().unwrap();
		let pid = || std::fs::read_to_string(&pid_file).unwrap_or_default();
		eventually(|| !pid().is_empty());
		let kill = format!("kill -{signal} {}", child.id());
		assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
		assert_eq!(child.wait().unwrap().signal(), Some(signal));
		assert!(entries(&temp.path).is_empty() && !Path::new("/proc").join(pid()).exists());
	}
}
