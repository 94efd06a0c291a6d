//! Measures the time and memory of a program.
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

/// A program is stopped when it passes one of these limits.
const MAX_SECONDS: f64 = 10.0;
const MAX_MEGABYTES: u64 = 2048;

pub struct Run {
	/// The real time of the whole process.
	pub seconds: f64,
	/// The peak memory that Linux reports while the program runs. Elsewhere it is 0.
	pub megabytes: u64,
	/// This is `None` if the program was stopped.
	pub answer: Option<String>,
}

impl Run {
	/// Keeps the shorter time and the higher memory.
	pub fn improve(&mut self, other: Run) {
		self.seconds = self.seconds.min(other.seconds);
		self.megabytes = self.megabytes.max(other.megabytes);
	}
}

fn peak_megabytes(process: u32) -> Option<u64> {
	let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
	let kilobytes = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1)?;
	Some(kilobytes.parse::<u64>().ok()?.div_ceil(1024))
}

/// The program writes its answer to the file `output`.
pub fn measure(program: &Path, input: &Path, output: &Path) -> Run {
	let mut command = Command::new(program);
	command.stdin(File::open(input).unwrap()).stdout(File::create(output).unwrap());
	let started = Instant::now();
	let mut child = command.spawn().unwrap();
	let mut megabytes = 0;
	loop {
		let status = child.try_wait().unwrap();
		let seconds = started.elapsed().as_secs_f64();
		if let Some(status) = status {
			assert!(status.success(), "{program:?} failed on {input:?}");
			return Run { seconds, megabytes, answer: Some(fs::read_to_string(output).unwrap()) };
		}
		megabytes = peak_megabytes(child.id()).unwrap_or(megabytes);
		if seconds > MAX_SECONDS || megabytes > MAX_MEGABYTES {
			child.kill().unwrap();
			child.wait().unwrap();
			return Run { seconds, megabytes, answer: None };
		}
		std::thread::sleep(Duration::from_micros(100));
	}
}
