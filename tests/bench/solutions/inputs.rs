//! The inputs are the practice judge's cases and those of the problem's `worst.rs`. A `worst.rs`
//! keeps the judge's bounds, but its inputs may be too hard for the textbook method.
use crate::{succeed, KIT};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

include!(concat!(env!("OUT_DIR"), "/worst_inputs.rs"));

/// What a folder holds, by name. A missing folder holds nothing.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
	let listing = folder.read_dir().into_iter().flatten();
	let mut paths: Vec<PathBuf> = listing.map(|entry| entry.unwrap().path()).collect();
	paths.sort();
	paths
}

pub fn stem(path: &Path) -> &str {
	path.file_stem().unwrap().to_str().unwrap()
}

/// All but the tiny cases, with the official ones if `ASTAR_KIT_DATA` is set.
pub fn inputs(folder: &Path, scratch: &Path) -> Vec<PathBuf> {
	let problem = stem(folder);
	if folder.join("judge/generator.rs").is_file() {
		succeed(Command::new(KIT).args(["cases", problem]).arg(scratch));
	}
	for (number, input) in (1..).zip(worst_inputs(problem)) {
		fs::write(scratch.join(format!("worst_{number}.in")), input).unwrap();
	}
	let mut files = entries(scratch);
	if files.is_empty() {
		files = entries(&folder.join("samples"));
	}
	if let Some(data) = std::env::var_os("ASTAR_KIT_DATA") {
		files.extend(entries(&Path::new(&data).join("cases").join(problem)));
	}
	files
		.retain(|file| file.extension() == Some("in".as_ref()) && !stem(file).starts_with("tiny_"));
	files
}
