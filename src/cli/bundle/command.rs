//! The `bundle` command.
use super::{from_file, from_text, Comments};
use crate::args::Args;
use crate::console::{note, warn, Stop};
use crate::output::deliver;
use crate::target::Target;
use crate::text::quoted;
use std::ffi::OsString;
use std::path::Path;

pub fn bundle(words: &[OsString]) -> Result<(), Stop> {
	let args = Args::parse(words, &["--output"], &["--plain", "--strip"])?;
	let comments = if args.has("--strip") { Comments::Strip } else { Comments::Keep };
	let bundle = match Target::read(args.only("file or problem")?, &args)? {
		Target::Kit(_, code) => from_text(code, comments)?,
		Target::File(path) if is_empty(path) => return Err(emptied(path).into()),
		Target::File(path) => from_file(path, comments)?,
	};
	// We must look before we print, because the output may be going to one of these files.
	let empty_files: Vec<_> = bundle.files.iter().filter(|path| is_empty(path)).collect();
	deliver(&args, &bundle.text, &bundle.files)?;
	for path in empty_files {
		warn(&emptied(path));
	}
	if !bundle.crates.is_empty() {
		let crates = bundle.crate_list();
		note(&format!(
			"note: The bundle compiles only if the judge has {crates}. \
			 To include code of your own, use `mod NAME;` and not a crate.\n"
		));
	}
	Ok(())
}

fn is_empty(path: &Path) -> bool {
	path.metadata().is_ok_and(|file| file.is_file() && file.len() == 0)
}

/// The shell opens the output before we start, so all that we can do is to report the loss.
fn emptied(path: &Path) -> String {
	format!(
		"The file {} is empty. If you sent the bundle to it with >, the shell has emptied it. \
		 In that case, restore it with Undo in your editor, and use --output next time.",
		quoted(path)
	)
}
