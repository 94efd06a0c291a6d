//! A temporary folder that removes itself, even at an interrupt.
use super::system;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::Once;
use std::time::{SystemTime, UNIX_EPOCH};
use std::{env, fs, process};

pub struct Scratch {
	pub path: PathBuf,
}

impl Scratch {
	pub fn new() -> Result<Scratch, String> {
		static MADE: AtomicUsize = AtomicUsize::new(0);
		static CATCHING: Once = Once::new();
		CATCHING.call_once(system::catch_interrupts);
		let nanos = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().subsec_nanos();
		let serial = MADE.fetch_add(1, Ordering::Relaxed);
		let name = format!("astar-kit-{}-{serial}-{nanos}", process::id());
		// Absolute, because commands are run from inside it.
		let path = env::current_dir().unwrap_or_default().join(env::temp_dir()).join(name);
		fs::create_dir(&path).map_err(|error| format!("cannot create {path:?}: {error}"))?;
		Ok(Scratch { path })
	}
}

impl Drop for Scratch {
	fn drop(&mut self) {
		let _ = fs::remove_dir_all(&self.path); // nothing more can be done if this fails
	}
}
