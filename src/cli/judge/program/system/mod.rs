//! What the operating system must do for a judge: limits, peak memory and interrupts.

#[cfg(all(unix, target_pointer_width = "64"))]
mod unix;
#[cfg(all(unix, target_pointer_width = "64"))]
pub use unix::*;

#[cfg(not(all(unix, target_pointer_width = "64")))]
mod portable;
#[cfg(not(all(unix, target_pointer_width = "64")))]
pub use portable::*;

pub const LEAST_STACK_MB: u64 = 256;
