//! The `bundle` command.
use crate::args::Args;
use crate::catalog;
use crate::console::{emit, Stop};
use crate::suggest::unknown;
use std::ffi::OsString;
use std::path::Path;

pub fn bundle(words: &[OsString]) -> Result<(), Stop> {
	let args = Args::parse(words, &[], &[])?;
	let target = Path::new(args.only("file or problem")?);
	let name = target.to_string_lossy();
	let bundle = match catalog::problem(&name) {
		Some(problem) => super::bundle(problem.source)?,
		None if target.exists() || target.extension().is_some() => super::bundle_file(target)?,
		None => return Err(unknown("file or problem", &name, catalog::problem_names()).into()),
	};
	emit(&bundle)
}
