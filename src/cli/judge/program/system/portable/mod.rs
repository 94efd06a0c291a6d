//! Processes on Windows and on any other system. Here `std` does nearly everything.
#[cfg(windows)]
mod windows_job;

use crate::judge::program::limits::Limits;
use std::io;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
#[cfg(windows)]
use windows_job::Job;

/// A sentence for each thing that a judge would do, and that cannot be done here.
pub fn unenforced() -> Vec<String> {
	let lacks = if cfg!(windows) { "no memory limit" } else { "no memory limit or larger stack" };
	vec![format!("On this system, there is {lacks}, and Ctrl-C leaves temporary files.")]
}

pub fn catch_interrupts() {}

pub fn interruption() -> Option<i32> {
	None
}

pub fn obey_signal(_number: i32) {}

pub struct Process {
	child: Child,
	#[cfg(windows)]
	job: Option<Job>,
}

impl Process {
	pub fn spawn(
		command: &mut Command,
		_limits: Option<Limits>,
		_is_apart: bool,
	) -> io::Result<Process> {
		let child = command.spawn()?;
		Ok(Process {
			#[cfg(windows)]
			job: Job::holding(&child),
			child,
		})
	}

	pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
		self.child.try_wait()
	}

	pub fn cpu_time(&self) -> Option<Duration> {
		#[cfg(windows)]
		if let Some(job) = &self.job {
			return job.cpu_time();
		}
		None
	}

	pub fn peak(&self) -> Option<u64> {
		None
	}

	/// The program is in our process group, so Ctrl-Z reaches it without our help.
	pub fn pause_if_asked(&mut self) -> Duration {
		Duration::ZERO
	}

	pub fn kill(&mut self) {
		#[cfg(windows)]
		if let Some(job) = &self.job {
			job.kill();
		}
		let _ = self.child.kill(); // it may just have ended by itself
	}
}
