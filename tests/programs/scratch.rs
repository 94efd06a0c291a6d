//! A test's own folder, which removes itself.
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, io, process};

pub struct Scratch {
	pub path: PathBuf,
}

impl Scratch {
	pub fn new() -> io::Result<Scratch> {
		static MADE: AtomicUsize = AtomicUsize::new(0);
		loop {
			let serial = MADE.fetch_add(1, Ordering::Relaxed);
			let path = env::temp_dir().join(format!("astar-kit-test-{}-{serial}", process::id()));
			match fs::create_dir(&path) {
				Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {} // a killed run's
				made => return made.map(|()| Scratch { path }),
			}
		}
	}
}

impl Drop for Scratch {
	fn drop(&mut self) {
		let _ = fs::remove_dir_all(&self.path);
	}
}
