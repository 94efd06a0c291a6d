//! For any other system: only what `std` offers.
use std::io;
use std::process::{Child, Command, ExitStatus};

pub fn unenforced() -> Option<String> {
	let lacks = "this system gets no memory limit and no larger stack, and Ctrl-C leaves files";
	Some(lacks.to_string())
}

pub fn catch_interrupts() {}

pub fn interruption() -> Option<i32> {
	None
}

pub fn end_by_signal(_signal: i32) {}

pub struct Process(Child);

impl Process {
	pub fn spawn(command: &mut Command, _stack: Option<u64>, _apart: bool) -> io::Result<Process> {
		command.spawn().map(Process)
	}

	pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
		self.0.try_wait()
	}

	pub fn peak(&mut self) -> Option<u64> {
		None
	}

	pub fn kill(&mut self) {
		let _ = self.0.kill(); // it may just have ended by itself
	}
}
