//! The `bundle` command.
use super::{from_file, from_text, Purpose};
use crate::args::Args;
use crate::console::{note, warn, Stop};
use crate::display::quoted;
use crate::output::{deliver, stamped, Syntax};
use crate::target::Target;
use std::ffi::OsString;
use std::path::Path;

/// The most that SPOJ and Luogu take.
const MAX_BYTES: usize = 50_000;

pub fn bundle(words: &[OsString]) -> Result<(), Stop> {
	let args = Args::parse(words, &["--output"], &["--plain", "--strip"])?;
	let bundle = match Target::read(args.only("file or problem")?, &args)? {
		Target::Kit(_, code) => from_text(code)?,
		Target::File(path) if is_empty(path) => return Err(emptied(path).into()),
		Target::File(path) => from_file(path, Purpose::Submission)?,
	};
	let full = bundle.text();
	let must_shrink = !args.has("--strip") && Size::of(&full, &args).with_crlf > MAX_BYTES;
	let is_stripped = must_shrink || args.has("--strip");
	let text = if is_stripped { bundle.stripped_text() } else { full };
	// We must look before we print, because the output may be going to one of these files.
	let empty_files: Vec<_> = bundle.files.iter().filter(|path| is_empty(path)).collect();
	deliver(&args, &text, &bundle.files)?;
	if must_shrink && bundle.kit.is_some() {
		note(&format!(
			"note: The snippets' comments are left out, because some judges take only \
			 {MAX_BYTES} bytes.\n"
		));
	}
	let Size { bytes, with_crlf } = Size::of(&text, &args);
	let size = format!("The bundle has {bytes} bytes, or {with_crlf} with Windows line endings.");
	if with_crlf > MAX_BYTES {
		warn(&format!("{size} SPOJ and Luogu take only {MAX_BYTES} bytes."));
	} else if args.has("--output") {
		let can_shrink = !is_stripped && bundle.kit.is_some();
		let remedy = if can_shrink { " If your judge takes less, add --strip." } else { "" };
		note(&format!("note: {size}{remedy}\n"));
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

struct Size {
	bytes: usize,
	/// An editor or a browser may send the lines to the judge in this form.
	with_crlf: usize,
}

impl Size {
	fn of(text: &str, args: &Args) -> Size {
		let file =
			if args.has("--output") { stamped(text, Syntax::Code) } else { text.to_string() };
		let bare_line_feeds = file.matches('\n').count() - file.matches("\r\n").count();
		Size { bytes: file.len(), with_crlf: file.len() + bare_line_feeds }
	}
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
