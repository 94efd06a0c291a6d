//! The `bundle` command.
use super::{from_file, from_text, Comments};
use crate::args::Args;
use crate::catalog;
use crate::console::{emit, Stop};
use crate::suggest::unknown;
use std::ffi::OsString;
use std::path::Path;

pub fn bundle(words: &[OsString]) -> Result<(), Stop> {
	let args = Args::parse(words, &[], &["--plain", "--strip"])?;
	let plain = args.get("--plain").is_some();
	let comments = if args.get("--strip").is_some() { Comments::Strip } else { Comments::Keep };
	let target = Path::new(args.only("file or problem")?);
	let name = target.to_string_lossy();
	let bundle = match catalog::problem(&name) {
		Some(problem) => from_text(problem.solution(plain)?, comments),
		None if !target.exists() && target.extension().is_none() => {
			Err(unknown("file or problem", &name, catalog::problem_names()))
		}
		None if plain => Err(format!("--plain takes a problem's name, and {name:?} is a file")),
		// The shell opens the output before we start; succeeding would hide the loss.
		None if target.metadata().is_ok_and(|file| file.is_file() && file.len() == 0) => {
			let cause = "If you sent the bundle to it with `>`, the shell has emptied it";
			let mend = "get it back from your editor, and send the bundle to another file";
			Err(format!("{name:?} is empty. {cause}: {mend}"))
		}
		None => from_file(target, comments),
	};
	emit(&bundle?)
}
