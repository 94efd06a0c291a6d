//! The `bundle` command.
use super::{from_file, from_text, Purpose};
use crate::args::Args;
use crate::console::{note, warn, Stop};
use crate::output::{deliver, stamped, Syntax};
use crate::target::Target;
use crate::text::quoted;
use std::ffi::OsString;
use std::path::Path;

/// The most that SPOJ and Luogu take. No other judge that we know takes less.
const MAX_BYTES: usize = 50_000;

pub fn bundle(words: &[OsString]) -> Result<(), Stop> {
	let args = Args::parse(words, &["--output"], &["--plain", "--strip"])?;
	let bundle = match Target::read(args.only("file or problem")?, &args)? {
		Target::Kit(_, code) => from_text(code)?,
		Target::File(path) if is_empty(path) => return Err(emptied(path).into()),
		Target::File(path) => from_file(path, Purpose::Submission)?,
	};
	let full = bundle.text();
	let must_shrink = !args.has("--strip") && size(&full, &args) > MAX_BYTES;
	let text = if must_shrink || args.has("--strip") { bundle.stripped_text() } else { full };
	// We must look before we print, because the output may be going to one of these files.
	let empty_files: Vec<_> = bundle.files.iter().filter(|path| is_empty(path)).collect();
	deliver(&args, &text, &bundle.files)?;
	if must_shrink && bundle.kit.is_some() {
		note(&format!(
			"note: The snippets' comments are left out, because some judges take only \
			 {MAX_BYTES} bytes.\n"
		));
	}
	let size = size(&text, &args);
	if size > MAX_BYTES {
		warn(&format!(
			"The bundle has {size} bytes with Windows line endings. \
			 SPOJ and Luogu take only {MAX_BYTES} bytes."
		));
	}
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

/// In bytes, with CRLF. An editor or a browser may send the lines to the judge in that form.
fn size(text: &str, args: &Args) -> usize {
	let file = if args.has("--output") { stamped(text, Syntax::Code) } else { text.to_string() };
	file.len() + file.matches('\n').count() - file.matches("\r\n").count()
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
