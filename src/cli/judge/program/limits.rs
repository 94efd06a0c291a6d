//! What a program may use, what it did use, and how it ended.
use crate::limit::Limit;
use std::process::ExitStatus;
use std::time::Duration;

/// How far past the expected output's size a program may print, on both streams together.
pub const SPARE_OUTPUT: u64 = 64 << 20;

#[derive(Clone, Copy)]
pub struct Limits {
	pub seconds: Limit<f64>,
	pub megabytes: Limit<u64>,
}

impl Limits {
	pub const fn fixed(seconds: f64, megabytes: u64) -> Limits {
		Limits { seconds: Limit::fixed(seconds), megabytes: Limit::fixed(megabytes) }
	}

	/// The real time after which we stop a program that sleeps or waits. It is generous, because
	/// on a busy machine a good program waits too.
	pub fn real_seconds(self) -> f64 {
		5.0 * self.seconds.amount + 5.0
	}
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
	Finished,
	Crashed(ExitStatus),
	OutOfTime,
	/// It had CPU time left, but it went past `Limits::real_seconds`.
	Stalled,
	OutOfMemory,
	Flooded,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Clock {
	Cpu,
	Real,
}

impl Clock {
	pub fn name(self) -> &'static str {
		match self {
			Clock::Cpu => "CPU",
			Clock::Real => "real",
		}
	}
}

#[derive(Clone, Copy)]
pub struct Usage {
	pub ending: Ending,
	pub time: Duration,
	/// The clock that measured `time`.
	pub clock: Clock,
	/// The most bytes in use at once, where the system tells.
	pub peak: Option<u64>,
}

impl Usage {
	/// Says in full sentences how the program ended.
	pub fn describe(self, limits: Limits) -> String {
		match self.ending {
			Ending::Finished => "It ended normally.".to_string(),
			Ending::Crashed(status) => format!("It ended with {status}."),
			Ending::OutOfTime => {
				let unit = format!("s of {} time", self.clock.name());
				limits.seconds.exceeded(&unit, "--time-limit")
			}
			Ending::Stalled => format!(
				"It was still running after {:.0} s of real time. It may be sleeping or waiting.",
				limits.real_seconds()
			),
			Ending::OutOfMemory => limits.megabytes.exceeded("MB", "--memory-limit"),
			Ending::Flooded => {
				format!("It printed over {} MiB more than expected.", SPARE_OUTPUT >> 20)
			}
		}
	}
}
