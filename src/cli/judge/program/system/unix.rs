//! For 64-bit Unix, where these constants and layouts are the same everywhere.
use super::LEAST_STACK_MB;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
use std::{fs, io};

/// SIGHUP, SIGINT, SIGQUIT and SIGTERM.
const INTERRUPTS: [i32; 4] = [1, 2, 3, 15];
const SIGKILL: i32 = 9;
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
const RLIMIT_STACK: i32 = 3;
const WNOHANG: i32 = 1;
/// The place of `ru_maxrss` in a `struct rusage`, and its unit in bytes.
const MAX_RSS: (usize, u64) = (4, if cfg!(target_os = "macos") { 1 } else { 1024 });

extern "C" {
	fn signal(signal: i32, handler: usize) -> usize;
	fn raise(signal: i32) -> i32;
	fn kill(pid: i32, signal: i32) -> i32;
	fn getrlimit(resource: i32, soft_and_hard: *mut [u64; 2]) -> i32;
	fn setrlimit(resource: i32, soft_and_hard: *const [u64; 2]) -> i32;
	fn wait4(pid: i32, status: *mut i32, options: i32, usage: *mut [u64; 18]) -> i32;
	#[cfg(target_os = "linux")]
	fn prctl(option: i32, ...) -> i32;
}

static INTERRUPTION: AtomicI32 = AtomicI32::new(0);

/// What a judge would do that cannot be done here.
pub fn unenforced() -> Option<String> {
	let stack = largest_stack() >> 20;
	let small_stack = (stack < LEAST_STACK_MB).then(|| format!("a stack of only {stack} MB"));
	let late = "no check of memory until a program ends";
	let late = peak_so_far("self").is_none().then(|| late.to_string());
	let lacks: Vec<String> = small_stack.into_iter().chain(late).collect();
	(!lacks.is_empty()).then(|| format!("this system allows {}", lacks.join(", and ")))
}

/// From now on an interrupt is only noted, so that the command can clean up.
pub fn catch_interrupts() {
	extern "C" fn remember(signal: i32) {
		INTERRUPTION.store(signal, SeqCst);
	}
	for number in INTERRUPTS {
		// SAFETY: the handler only stores to an atomic.
		unsafe {
			if signal(number, remember as extern "C" fn(i32) as usize) == SIG_IGN {
				signal(number, SIG_IGN); // as under `nohup`
			}
		}
	}
}

pub fn interruption() -> Option<i32> {
	Some(INTERRUPTION.load(SeqCst)).filter(|&signal| signal != 0)
}

/// Dies as if the signal had not been caught, so that a shell's loop stops too.
pub fn end_by_signal(number: i32) {
	// SAFETY: both calls take plain numbers.
	unsafe {
		signal(number, SIG_DFL);
		raise(number);
	}
}

pub struct Process {
	pid: i32,
	/// Whether it leads a process group, which holds whatever it starts.
	apart: bool,
	has_ended: bool,
	peak: Option<u64>,
	/// A child's `ru_maxrss` starts at its parent's size, so it tells nothing below this.
	inherited: Option<u64>,
}

impl Process {
	pub fn spawn(command: &mut Command, stack: Option<u64>, apart: bool) -> io::Result<Process> {
		let hard = largest_stack();
		let prepare = move || {
			// SAFETY: the pointer is to a live array of the size that the call reads.
			stack.map(|bytes| unsafe { setrlimit(RLIMIT_STACK, &[bytes.min(hard), hard]) });
			// SAFETY: PR_SET_PDEATHSIG takes a number. The child dies even if we are killed.
			#[cfg(target_os = "linux")]
			unsafe {
				prctl(1, SIGKILL as u64)
			};
			Ok(())
		};
		if apart {
			command.process_group(0);
		}
		// SAFETY: `prepare` makes only system calls, which are allowed between fork and exec.
		let pid = unsafe { command.pre_exec(prepare) }.spawn()?.id() as i32;
		let mut process =
			Process { pid, apart, has_ended: false, peak: None, inherited: peak_so_far("self") };
		process.peak();
		Ok(process)
	}

	pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
		let (mut status, mut usage) = (0, [0; 18]);
		// SAFETY: both pointers are to live values of the sizes that the call writes.
		match unsafe { wait4(self.pid, &mut status, WNOHANG, &mut usage) } {
			0 => return Ok(None),
			-1 => return Err(io::Error::last_os_error()),
			_ => self.has_ended = true,
		}
		let reported = Some(usage[MAX_RSS.0] * MAX_RSS.1).filter(|&it| Some(it) > self.inherited);
		self.peak = self.peak.max(reported).or(Some(0));
		self.kill();
		Ok(Some(ExitStatus::from_raw(status)))
	}

	pub fn peak(&mut self) -> Option<u64> {
		if !self.has_ended {
			self.peak = self.peak.max(peak_so_far(&self.pid.to_string()));
		}
		self.peak
	}

	pub fn kill(&mut self) {
		if self.apart || !self.has_ended {
			// SAFETY: it takes plain numbers, and they name our own child or its group.
			unsafe { kill(if self.apart { -self.pid } else { self.pid }, SIGKILL) };
		}
	}
}

fn largest_stack() -> u64 {
	let mut limits = [0; 2];
	// SAFETY: the pointer is to a live array of the size that the call writes.
	unsafe { getrlimit(RLIMIT_STACK, &mut limits) };
	limits[1]
}

/// In bytes, as Linux shows it.
fn peak_so_far(process: &str) -> Option<u64> {
	let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
	let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
	Some(kilobytes.parse::<u64>().ok()? << 10)
}
