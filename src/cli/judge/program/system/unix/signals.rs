//! Ctrl-C, Ctrl-Z and their like.
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst};

const IS_LINUX: bool = cfg!(target_os = "linux");
/// SIGHUP, SIGINT, SIGQUIT and SIGTERM.
const INTERRUPTS: [i32; 4] = [1, 2, 3, 15];
pub const SIGKILL: i32 = 9;
// macOS numbers these three differently from Linux.
pub const SIGCONT: i32 = if IS_LINUX { 18 } else { 19 };
pub const SIGSTOP: i32 = if IS_LINUX { 19 } else { 17 };
const SIGTSTP: i32 = if IS_LINUX { 20 } else { 18 };
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;

extern "C" {
	fn signal(signal: i32, handler: usize) -> usize;
	fn raise(signal: i32) -> i32;
}

static INTERRUPTION: AtomicI32 = AtomicI32::new(0);
static IS_PAUSE_ASKED: AtomicBool = AtomicBool::new(false);

extern "C" fn remember(number: i32) {
	if number == SIGTSTP {
		IS_PAUSE_ASKED.store(true, SeqCst);
	} else {
		INTERRUPTION.store(number, SeqCst);
	}
}

/// From now on the signal is only remembered. Returns the earlier handler.
fn catch(number: i32) -> usize {
	// SAFETY: the handler only stores to an atomic.
	unsafe {
		let earlier = signal(number, remember as extern "C" fn(i32) as usize);
		if earlier == SIG_IGN {
			signal(number, SIG_IGN); // as under `nohup`
		}
		earlier
	}
}

/// From now on an interrupt is only remembered, so that the command can clean up.
pub fn catch_interrupts() {
	for number in INTERRUPTS {
		catch(number);
	}
}

pub fn interruption() -> Option<i32> {
	match INTERRUPTION.load(SeqCst) {
		0 => None,
		number => Some(number),
	}
}

/// Acts as if the signal had not been caught. After an interrupt, a shell's loop then stops too.
pub fn obey_signal(number: i32) {
	// SAFETY: both calls take plain numbers.
	unsafe {
		signal(number, SIG_DFL);
		raise(number);
	}
}

/// While this lives, Ctrl-Z is only remembered. The terminal does not send it to a program in
/// another process group, so we must stop that program before we stop.
pub struct PauseCatcher {
	earlier_handler: usize,
}

impl PauseCatcher {
	pub fn new() -> PauseCatcher {
		PauseCatcher { earlier_handler: catch(SIGTSTP) }
	}

	pub fn take_request(&self) -> bool {
		IS_PAUSE_ASKED.swap(false, SeqCst)
	}

	/// Returns when the user lets the command go on.
	pub fn pause(&self) {
		obey_signal(SIGTSTP);
		catch(SIGTSTP);
	}
}

impl Drop for PauseCatcher {
	fn drop(&mut self) {
		// SAFETY: this is the handler that `signal` gave us.
		unsafe { signal(SIGTSTP, self.earlier_handler) };
		if self.take_request() {
			obey_signal(SIGTSTP);
		}
	}
}
