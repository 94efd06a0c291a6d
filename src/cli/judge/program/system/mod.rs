//! What the operating system must do for a judge: limits, CPU time, peak memory and signals.

// The constants in `unix` are wrong on some systems, such as Solaris and MIPS. So `portable` takes
// its place on every system that we have not checked.
#[cfg_attr(
	not(all(
		any(target_os = "linux", target_os = "macos"),
		any(target_arch = "x86_64", target_arch = "aarch64"),
		target_pointer_width = "64"
	)),
	path = "portable/mod.rs"
)]
mod unix;

pub use unix::{catch_interrupts, interruption, obey_signal, unenforced, Process};

pub const LEAST_STACK_MB: u64 = 256;
