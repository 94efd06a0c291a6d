//! A temporary folder that removes itself, even at an interrupt.
use super::system;
use crate::display::quoted;
use crate::output::unique_name;
use std::path::PathBuf;
use std::sync::Once;
use std::{env, fs, io};

pub struct Scratch {
	pub path: PathBuf,
}

impl Scratch {
	pub fn new() -> Result<Scratch, String> {
		static CATCHING: Once = Once::new();
		CATCHING.call_once(system::catch_interrupts);
		// Absolute, because commands are run from inside it.
		let path = env::current_dir().unwrap_or_default().join(env::temp_dir()).join(unique_name());
		let unwritable = |error| format!("Cannot create the folder {}: {error}.", quoted(&path));
		fs::create_dir(&path).map_err(unwritable)?;
		Ok(Scratch { path })
	}

	/// The message for an error in using a file in this folder.
	pub fn fault(&self, error: io::Error) -> String {
		format!("Cannot use the temporary folder {}: {error}.", quoted(&self.path))
	}
}

impl Drop for Scratch {
	fn drop(&mut self) {
		let _ = fs::remove_dir_all(&self.path); // nothing more can be done if this fails
	}
}
