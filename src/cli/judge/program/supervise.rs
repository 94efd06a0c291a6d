//! Watches a running process, and stops it at a limit or an interrupt.
use super::system;
use crate::console::Stop;
use crate::limit::Limit;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct Limits {
	pub seconds: Limit<f64>,
	pub megabytes: Limit<u64>,
}

impl Limits {
	pub const fn fixed(seconds: f64, megabytes: u64) -> Limits {
		Limits { seconds: Limit::fixed(seconds), megabytes: Limit::fixed(megabytes) }
	}

	/// Short of a large memory limit, so that an endless recursion is named as such.
	fn stack_bytes(self) -> u64 {
		(self.megabytes.amount * 9 / 10).max(system::LEAST_STACK_MB) << 20
	}
}

pub enum Streams<'a> {
	/// It shares our terminal, so it must stay in our process group.
	Ours,
	/// It may fill these files up to `most_bytes` in all.
	Files { paths: &'a [&'a Path], most_bytes: u64 },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
	Finished,
	Crashed(ExitStatus),
	OutOfTime,
	OutOfMemory,
	Flooded,
}

#[derive(Clone, Copy)]
pub struct Usage {
	pub ending: Ending,
	pub time: Duration,
	/// The most bytes in use at once, where the system tells.
	pub peak: Option<u64>,
}

pub fn supervise(
	command: &mut Command,
	limits: Option<Limits>,
	streams: Streams,
) -> Result<Usage, Stop> {
	let name = command.get_program().to_string_lossy().into_owned();
	let failed = |error: io::Error| match error.kind() {
		ErrorKind::NotFound if name == "rustc" => {
			"rustc is not on the PATH; install Rust to compile solutions".to_string()
		}
		_ => format!("cannot run {name:?}: {error}"),
	};
	let is_flooded = || match streams {
		Streams::Ours => false,
		Streams::Files { paths, most_bytes } => {
			let sizes = paths.iter().map(|path| path.metadata().map_or(0, |file| file.len()));
			sizes.sum::<u64>() > most_bytes
		}
	};
	let excess = |time: Duration, peak: Option<u64>| match limits {
		_ if is_flooded() => Some(Ending::Flooded),
		Some(limits) if peak > Some(limits.megabytes.amount << 20) => Some(Ending::OutOfMemory),
		Some(limits) if time.as_secs_f64() > limits.seconds.amount => Some(Ending::OutOfTime),
		_ => None,
	};

	let (stack, apart) = (limits.map(Limits::stack_bytes), !matches!(streams, Streams::Ours));
	let mut process = system::Process::spawn(command, stack, apart).map_err(failed)?;
	let (started, mut stopped_for) = (Instant::now(), None);
	let status = loop {
		if let Some(status) = process.try_wait().map_err(failed)? {
			break status;
		}
		stopped_for = stopped_for.or_else(|| excess(started.elapsed(), process.peak()));
		if stopped_for.is_some() || system::interruption().is_some() {
			process.kill();
		}
		// Short naps at first, as most programs end within a millisecond.
		let nap = started.elapsed() / 8;
		thread::sleep(nap.clamp(Duration::from_micros(100), Duration::from_millis(1)));
	};
	if let Some(signal) = system::interruption() {
		return Err(Stop::Interrupted(signal));
	}
	let (time, peak) = (started.elapsed(), process.peak());
	let by_itself = if status.success() { Ending::Finished } else { Ending::Crashed(status) };
	let ending = stopped_for.or_else(|| excess(time, peak)).unwrap_or(by_itself);
	Ok(Usage { ending, time, peak })
}
