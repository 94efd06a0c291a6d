//! What the operating system must do for a judge: limits, CPU time, peak memory and signals.

#[cfg(all(unix, target_pointer_width = "64"))]
mod procfs;
#[cfg(all(unix, target_pointer_width = "64"))]
mod signals;
#[cfg(all(unix, target_pointer_width = "64"))]
mod unix;
#[cfg(all(unix, target_pointer_width = "64"))]
pub use {
	signals::{catch_interrupts, interruption, obey_signal},
	unix::{unenforced, Process},
};

#[cfg(not(all(unix, target_pointer_width = "64")))]
mod portable;
#[cfg(windows)]
mod windows_job;
#[cfg(not(all(unix, target_pointer_width = "64")))]
pub use portable::{catch_interrupts, interruption, obey_signal, unenforced, Process};

pub const LEAST_STACK_MB: u64 = 256;
