//! Processes on Linux and macOS.
mod procfs;
mod signals;

pub use signals::{catch_interrupts, interruption, obey_signal};

use super::LEAST_STACK_MB;
use crate::judge::program::limits::Limits;
use signals::{PauseCatcher, SIGCONT, SIGKILL, SIGSTOP};
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

const RLIMIT_CPU: i32 = 0;
const RLIMIT_STACK: i32 = 3;
const WNOHANG: i32 = 1;
/// In bytes.
const MAX_RSS_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };

/// `struct timeval`.
#[repr(C)]
#[derive(Default)]
struct TimeValue {
	seconds: u64,
	#[cfg(target_os = "macos")]
	microseconds: u32,
	#[cfg(not(target_os = "macos"))]
	microseconds: u64,
}

impl TimeValue {
	fn duration(&self) -> Duration {
		Duration::from_secs(self.seconds) + Duration::from_micros(self.microseconds as _)
	}
}

/// `struct rusage`.
#[repr(C)]
#[derive(Default)]
struct ResourceUsage {
	user_time: TimeValue,
	system_time: TimeValue,
	max_rss: u64,
	other_counts: [u64; 13],
}

extern "C" {
	fn kill(pid: i32, signal: i32) -> i32;
	fn getrlimit(resource: i32, soft_and_hard: *mut [u64; 2]) -> i32;
	fn setrlimit(resource: i32, soft_and_hard: *const [u64; 2]) -> i32;
	fn wait4(pid: i32, status: *mut i32, options: i32, usage: *mut ResourceUsage) -> i32;
	#[cfg(target_os = "linux")]
	fn prctl(option: i32, ...) -> i32;
}

/// A sentence for each thing that a judge would do, and that cannot be done here.
pub fn unenforced() -> Vec<String> {
	let mut lacks = Vec::new();
	let stack = largest_stack() >> 20;
	if stack < LEAST_STACK_MB {
		lacks.push(format!("On this system, the stack can have only {stack} MB."));
	}
	if procfs::own_peak().is_none() {
		lacks.push("On this system, memory is checked only after a program ends.".to_string());
	}
	lacks
}

pub struct Process {
	pid: i32,
	/// Whether it leads a process group, which holds whatever it starts.
	is_apart: bool,
	/// The process and all those under it, when we last looked.
	family: Vec<i32>,
	cpu_time: Duration,
	peak: Option<u64>,
	/// A child's `ru_maxrss` starts at its parent's size, so it tells nothing below this.
	inherited: Option<u64>,
	/// Only a program under limits needs this. A compiler ends by itself.
	pauses: Option<PauseCatcher>,
}

impl Process {
	pub fn spawn(
		command: &mut Command,
		limits: Option<Limits>,
		is_apart: bool,
	) -> io::Result<Process> {
		let resources = limits.map_or(Vec::new(), resource_limits);
		let prepare = move || {
			for (resource, soft_and_hard) in &resources {
				// SAFETY: the pointer is to a live array of the size that the call reads.
				unsafe { setrlimit(*resource, soft_and_hard) };
			}
			// SAFETY: PR_SET_PDEATHSIG takes a number. The child dies even if we are killed.
			#[cfg(target_os = "linux")]
			unsafe {
				prctl(1, SIGKILL as u64)
			};
			Ok(())
		};
		if is_apart {
			command.process_group(0);
		}
		let pauses = limits.map(|_| PauseCatcher::new());
		// SAFETY: `prepare` makes only system calls, which are allowed between fork and exec.
		let pid = unsafe { command.pre_exec(prepare) }.spawn()?.id() as i32;
		Ok(Process {
			pid,
			is_apart,
			family: vec![pid],
			cpu_time: Duration::ZERO,
			peak: procfs::peak(pid),
			inherited: procfs::own_peak(),
			pauses,
		})
	}

	pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
		let mut status = 0;
		let mut usage = ResourceUsage::default();
		// SAFETY: both pointers are to live values of the sizes that the call writes.
		match unsafe { wait4(self.pid, &mut status, WNOHANG, &mut usage) } {
			0 => {
				self.measure();
				return Ok(None);
			}
			-1 => return Err(io::Error::last_os_error()),
			_ => self.family.retain(|&pid| pid != self.pid),
		}
		let cpu_time = usage.user_time.duration() + usage.system_time.duration();
		self.cpu_time = self.cpu_time.max(cpu_time);
		let reported = Some(usage.max_rss * MAX_RSS_UNIT);
		if reported > self.inherited {
			self.peak = self.peak.max(reported);
		}
		self.peak = self.peak.or(Some(0));
		// Ctrl-C ends a script at once, but the script's background jobs ignore it.
		if self.is_apart || interruption().is_some() {
			self.kill();
		}
		Ok(Some(ExitStatus::from_raw(status)))
	}

	/// A script starts other programs, so we measure them too.
	fn measure(&mut self) {
		let mut cpu_time = Duration::ZERO;
		self.family = procfs::family(self.pid);
		for &pid in &self.family {
			cpu_time += procfs::cpu_time(pid).unwrap_or_default();
			self.peak = self.peak.max(procfs::peak(pid));
		}
		self.cpu_time = self.cpu_time.max(cpu_time);
	}

	/// Without Linux's `/proc`, it is zero until the process ends.
	pub fn cpu_time(&self) -> Option<Duration> {
		Some(self.cpu_time)
	}

	pub fn peak(&self) -> Option<u64> {
		self.peak
	}

	/// After Ctrl-Z, this stops the process and then us. It returns how long we were stopped.
	pub fn pause_if_asked(&mut self) -> Duration {
		match &self.pauses {
			Some(pauses) if pauses.take_request() => {
				let paused = Instant::now();
				self.send(SIGSTOP);
				pauses.pause();
				self.send(SIGCONT);
				paused.elapsed()
			}
			_ => Duration::ZERO,
		}
	}

	pub fn kill(&mut self) {
		self.send(SIGKILL);
	}

	fn send(&self, signal: i32) {
		let receivers = if self.is_apart { vec![-self.pid] } else { self.family.clone() };
		for receiver in receivers {
			// SAFETY: it takes plain numbers, and they name our child's group or its family.
			unsafe { kill(receiver, signal) };
		}
	}
}

/// What to pass to `setrlimit`.
fn resource_limits(limits: Limits) -> Vec<(i32, [u64; 2])> {
	// The stack stays below a large memory limit, so that an endless recursion is named as such.
	let stack = (limits.megabytes.amount * 9 / 10).max(LEAST_STACK_MB) << 20;
	let largest = largest_stack();
	let mut resources = vec![(RLIMIT_STACK, [stack.min(largest), largest])];
	if limits.seconds.amount.is_finite() {
		// This ends an endless loop where we cannot watch the CPU time. The system counts
		// roughly, so the margin makes sure that a program which it kills is over our limit.
		let seconds = (limits.seconds.amount * 1.5 + 0.5).ceil() as u64;
		resources.push((RLIMIT_CPU, [seconds, seconds]));
	}
	resources
}

fn largest_stack() -> u64 {
	let mut limits = [0; 2];
	// SAFETY: the pointer is to a live array of the size that the call writes.
	unsafe { getrlimit(RLIMIT_STACK, &mut limits) };
	limits[1]
}
