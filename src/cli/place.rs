//! Where a path leads: through links, to a file or to a stream such as `/dev/stdout`.
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

pub enum Place {
	/// An ordinary file, which need not exist yet.
	File(PathBuf),
	/// A device, a pipe or an open file of a process. It may be written to, but never replaced.
	Stream(PathBuf),
}

impl Place {
	pub fn of(path: &Path) -> Place {
		let mut path = path.to_path_buf();
		for _ in 0..MAX_LINKS {
			// `/dev/stdout` leads through here, perhaps to a log that must keep its lines.
			let real = in_real_folder(&path);
			if real.starts_with("/dev/fd") || real.starts_with("/proc") {
				return Place::Stream(real);
			}
			match path.read_link() {
				Ok(next) => path = real.with_file_name(next),
				Err(_) if path.exists() && !path.is_file() => break,
				Err(_) => return Place::File(path),
			}
		}
		Place::Stream(path)
	}
}

/// Opens the path of a `Place::Stream` for writing.
pub fn open_stream(path: &Path) -> io::Result<File> {
	// Opening our own descriptor again would not share its position, so what is printed to it
	// later could overwrite our text.
	#[cfg(unix)]
	if path.exists() && path.parent() == Some(&identity(Path::new("/dev/fd"))) {
		if let Some(number) = path.file_name().and_then(|name| name.to_str()?.parse().ok()) {
			// SAFETY: the descriptor is open, because its path exists, and we do not close it.
			let descriptor = unsafe { std::os::fd::BorrowedFd::borrow_raw(number) };
			return descriptor.try_clone_to_owned().map(File::from);
		}
	}
	File::options().append(true).open(path)
}

/// The file need not exist yet.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
	let [a, b] = [a, b].map(|path| {
		let (Place::File(end) | Place::Stream(end)) = Place::of(path);
		identity(&in_real_folder(&end)).into_os_string()
	});
	// These systems usually ignore the case of a name.
	a == b || cfg!(any(windows, target_os = "macos")) && a.eq_ignore_ascii_case(b)
}

/// The same for two paths that lead to one existing file.
pub fn identity(path: &Path) -> PathBuf {
	path.canonicalize().unwrap_or_else(|_| path.to_path_buf())
}

/// The path with no link or `..` before its last name. The file need not exist.
pub fn in_real_folder(path: &Path) -> PathBuf {
	match (path.parent(), path.file_name()) {
		(Some(folder), Some(name)) => identity(&Path::new(".").join(folder)).join(name),
		_ => path.to_path_buf(),
	}
}
