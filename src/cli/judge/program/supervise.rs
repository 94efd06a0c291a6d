//! Watches a running process, and stops it at a limit or an interrupt.
use super::limits::{Clock, Ending, Limits, Usage};
use super::system::{self, Process};
use crate::console::Stop;
use crate::display::quoted;
use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

pub enum Streams<'a> {
	/// It shares our terminal, so it must stay in our process group.
	Ours,
	/// It may fill these files up to `most_bytes` in all.
	Files { paths: &'a [&'a Path], most_bytes: u64 },
}

impl Streams<'_> {
	fn are_flooded(&self) -> bool {
		let Streams::Files { paths, most_bytes } = self else { return false };
		let sizes = paths.iter().map(|path| path.metadata().map_or(0, |file| file.len()));
		sizes.sum::<u64>() > *most_bytes
	}
}

pub fn supervise(
	command: &mut Command,
	limits: Option<Limits>,
	streams: Streams,
) -> Result<Usage, Stop> {
	let program = command.get_program().to_os_string();
	let failed = |error| cannot_run(&program, error);
	let is_apart = !matches!(streams, Streams::Ours);
	let mut process = Process::spawn(command, limits, is_apart).map_err(failed)?;
	let mut started = Instant::now();
	let mut stopped_for = None;
	let status = loop {
		if let Some(status) = process.try_wait().map_err(failed)? {
			break status;
		}
		started += process.pause_if_asked();
		if stopped_for.is_none() {
			let is_late =
				limits.is_some_and(|it| started.elapsed().as_secs_f64() > it.real_seconds());
			stopped_for = excess(&process, started, limits, &streams);
			if is_late && stopped_for.is_none() {
				stopped_for = Some(Ending::Stalled);
			}
		}
		if stopped_for.is_some() || system::interruption().is_some() {
			process.kill();
		}
		// The naps are short at first, because most programs end within a millisecond.
		let nap = started.elapsed() / 8;
		thread::sleep(nap.clamp(Duration::from_micros(100), Duration::from_millis(5)));
	};
	if let Some(signal) = system::interruption() {
		return Err(Stop::Interrupted(signal));
	}

	let by_itself = if status.success() { Ending::Finished } else { Ending::Crashed(status) };
	let ending = match (stopped_for, excess(&process, started, limits, &streams)) {
		// Only now may we learn that it was working, and not waiting.
		(Some(Ending::Stalled), Some(Ending::OutOfTime)) => Ending::OutOfTime,
		(earlier, now) => earlier.or(now).unwrap_or(by_itself),
	};
	let (clock, time) = match process.cpu_time() {
		Some(time) if ending != Ending::Stalled => (Clock::Cpu, time),
		_ => (Clock::Real, started.elapsed()),
	};
	Ok(Usage { ending, time, clock, peak: process.peak() })
}

/// The limit that the process has gone over, as far as we know.
fn excess(
	process: &Process,
	started: Instant,
	limits: Option<Limits>,
	streams: &Streams,
) -> Option<Ending> {
	let limits = limits?;
	let time = process.cpu_time().unwrap_or_else(|| started.elapsed());
	if streams.are_flooded() {
		Some(Ending::Flooded)
	} else if process.peak() > Some(limits.megabytes.amount << 20) {
		Some(Ending::OutOfMemory)
	} else if time.as_secs_f64() > limits.seconds.amount {
		Some(Ending::OutOfTime)
	} else {
		None
	}
}

fn cannot_run(program: &OsStr, error: io::Error) -> String {
	match error.kind() {
		ErrorKind::NotFound if program == "rustc" => {
			"The compiler rustc is not on the PATH. Install Rust to compile solutions.".to_string()
		}
		// We have seen the file, so what is missing is its interpreter.
		ErrorKind::NotFound => format!(
			"Cannot run {}. If it is a script, check the program that its #! line names, \
			 and save the script with Unix line endings (LF).",
			quoted(program)
		),
		_ => format!("Cannot run {}: {error}.", quoted(program)),
	}
}
