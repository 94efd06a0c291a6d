//! The `bundle` command.
use crate::args::Args;
use crate::console::{emit, Stop};
use crate::suggest::unknown;
use crate::{catalog, text};
use std::ffi::OsString;
use std::path::Path;

pub fn bundle(words: &[OsString]) -> Result<(), Stop> {
	let args = Args::parse(words, &[], &[])?;
	let target = Path::new(args.only("file or problem")?);
	let name = target.to_string_lossy();
	let source = match catalog::problem(&name) {
		Some(problem) => problem.source.to_string(),
		None if target.exists() || target.extension().is_some() => text::read(target)?,
		None => return Err(unknown("file or problem", &name, catalog::problem_names()).into()),
	};
	// `bundle a.rs > a.rs` empties the file before we start; succeeding would hide that.
	if source.is_empty() {
		return Err(format!("{target:?} is empty").into());
	}
	emit(&crate::bundle::bundle(&source)?)
}
