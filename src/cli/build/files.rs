//! Reads folders and file names.
use std::path::{Path, PathBuf};
use std::{fs, io};

pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
	let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
	let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
	paths.sort();
	Ok(paths)
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
	path.extension() == Some(extension.as_ref())
}

pub fn stem(path: &Path) -> String {
	path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
