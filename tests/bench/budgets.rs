//! Runs each solution on its hardest inputs, and prints its time and memory beside its budget.
//!
//! The inputs are the practice judge's cases and those of the problem's `worst.rs`. A `worst.rs`
//! keeps the judge's bounds, but its inputs may be too hard for the textbook method.
#![allow(clippy::incompatible_msrv)] // benchmarks run on stable

#[path = "../common/mod.rs"]
mod common;

use common::header;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

include!(concat!(env!("OUT_DIR"), "/worst_inputs.rs"));

const KIT: &str = env!("CARGO_BIN_EXE_astar-kit");
const PROBLEMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/problems");

#[derive(Default)]
struct Usage {
	seconds: f64,
	megabytes: u64,
}

/// The first line of `budget.txt`, which is "none" or has the form "0.5 s, 128 MB". Without that
/// file, it is a quarter of the judge's time and all of its memory, where those are known.
fn budget(folder: &Path) -> Option<Usage> {
	let Ok(text) = fs::read_to_string(folder.join("judge/budget.txt")) else {
		let source = fs::read_to_string(folder.join("main.rs")).unwrap();
		let seconds = header::time_limit(&source).map_or(0.25, |limit| limit / 4.0);
		return Some(Usage { seconds, megabytes: header::memory_limit(&source).unwrap_or(64) });
	};
	match text.split_whitespace().collect::<Vec<_>>()[..] {
		["none", ..] => None,
		[seconds, "s,", megabytes, "MB", ..] => {
			Some(Usage { seconds: seconds.parse().unwrap(), megabytes: megabytes.parse().unwrap() })
		}
		_ => panic!("the budget.txt in {folder:?} must start like \"0.5 s, 128 MB\" or \"none\""),
	}
}

/// The wall time, and the peak memory that Linux reports while it runs. Elsewhere the peak is 0.
fn measure(problem: &str, input: &Path) -> Usage {
	let mut command = Command::new(Path::new(KIT).with_file_name(problem));
	command.stdin(File::open(input).unwrap()).stdout(Stdio::null());
	let started = Instant::now();
	let mut child = command.spawn().unwrap();
	let mut megabytes = 0;
	while child.try_wait().unwrap().is_none() {
		let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
		if let Some(kilobytes) = status.split_whitespace().skip_while(|&it| it != "VmHWM:").nth(1) {
			megabytes = kilobytes.parse::<u64>().unwrap().div_ceil(1024);
		}
		std::thread::sleep(Duration::from_micros(300));
	}
	assert!(child.wait().unwrap().success(), "{problem} failed");
	Usage { seconds: started.elapsed().as_secs_f64(), megabytes }
}

/// What a folder holds, by name. A missing folder holds nothing.
fn entries(folder: &Path) -> Vec<PathBuf> {
	let listing = folder.read_dir().into_iter().flatten();
	let mut paths: Vec<PathBuf> = listing.map(|entry| entry.unwrap().path()).collect();
	paths.sort();
	paths
}

fn stem(path: &Path) -> &str {
	path.file_stem().unwrap().to_str().unwrap()
}

/// All but the tiny cases, with the official ones if `ASTAR_KIT_DATA` is set.
fn inputs(folder: &Path, scratch: &Path) -> Vec<PathBuf> {
	let problem = stem(folder);
	fs::create_dir_all(scratch).unwrap();
	if folder.join("judge/generator.rs").is_file() {
		let mut cases = Command::new(KIT);
		cases.args(["cases", problem]).arg(scratch).stdout(Stdio::null());
		assert!(cases.status().unwrap().success());
	}
	for (number, input) in (1..).zip(worst_inputs(problem)) {
		fs::write(scratch.join(format!("worst_{number}.in")), input).unwrap();
	}
	let mut files = entries(scratch);
	if files.is_empty() {
		files = entries(&folder.join("samples"));
	}
	if let Some(data) = std::env::var_os("ASTAR_KIT_DATA") {
		files.extend(entries(&Path::new(&data).join("cases").join(problem)));
	}
	files
		.retain(|file| file.extension() == Some("in".as_ref()) && !stem(file).starts_with("tiny_"));
	files
}

fn print_row(folder: &Path, inputs: &[PathBuf]) {
	let problem = stem(folder);
	let mut most = Usage::default();
	let mut slowest = "";
	for input in inputs {
		let runs = [(); 3].map(|()| measure(problem, input));
		let best = runs.iter().map(|run| run.seconds).fold(f64::MAX, f64::min);
		if best > most.seconds {
			most.seconds = best;
			slowest = stem(input);
		}
		most.megabytes = runs.iter().map(|run| run.megabytes).fold(most.megabytes, u64::max);
	}
	let allowed = match budget(folder) {
		Some(Usage { seconds, megabytes }) => {
			let is_over = most.seconds > seconds || most.megabytes > megabytes;
			format!("{seconds} s, {megabytes} MB{}", if is_over { ": over" } else { "" })
		}
		None => "None".to_string(),
	};
	println!("| {problem} | {slowest} | {:.3} | {} | {allowed} |", most.seconds, most.megabytes);
}

fn main() {
	let filter = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
	let scratch =
		Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("cases-{}", std::process::id()));
	println!("| Problem | Slowest input | s | MB | Budget |\n|---|---|--:|--:|---|");
	for folder in entries(PROBLEMS.as_ref()) {
		if folder.join("main.rs").is_file() && stem(&folder).contains(&filter) {
			print_row(&folder, &inputs(&folder, &scratch));
			fs::remove_dir_all(&scratch).unwrap();
		}
	}
}
