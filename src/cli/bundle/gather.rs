//! Joins a user's files into one source. Where it can, it puts the others below the first, whose
//! lines then keep their numbers.
use super::code::{may_capture, Code};
use super::layout::{edited, Edit};
use super::online_judge::settling;
use super::references::{references, Form, Location, Reference};
use super::tokens::without_preamble;
use super::{Purpose, SourceFile};
use crate::console::note;
use crate::display::quoted;
use crate::place::identity;
use crate::text::read_all;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// Judges take far less: commonly 64 KiB.
const MAX_BYTES: u64 = 16 << 20;
const MAX_FILES: usize = 2000;
const MAX_DEPTH: usize = 64;

pub(super) struct Gathered {
	pub source: String,
	/// The files of code that `source` was made of, starting with the main one.
	pub code_files: Vec<SourceFile>,
	/// Every file that was read, whether code or data.
	pub paths: Vec<PathBuf>,
	pub uses_online_judge: bool,
}

pub(super) fn gather(mut main: SourceFile, purpose: Purpose) -> Result<Gathered, String> {
	let location = Location { path: main.path.clone(), subfolder: None };
	let mut gatherer = Gatherer { purpose, paths: vec![main.path.clone()], ..Gatherer::default() };
	main.text = gatherer.settle(main.text);
	let code = Code::new(&main.text);
	let parts = gatherer.parts(&code, &location, false)?;
	let (mut edits, mut below) = (Vec::new(), String::new());
	let mut lines_added = 0;
	for (index, part) in parts.iter().enumerate() {
		let (bytes, text) = part.edit(&code);
		if can_move(&code, &parts, index) {
			let start = code.tokens[code.item_start(part.reference.keyword)].start.min(bytes.start);
			below += &format!("\n{}{text}\n", &main.text[start..bytes.start]);
			edits.push((start..bytes.end, "/* moved below */".to_string()));
		} else {
			if text.contains('\n') {
				lines_added += text.matches('\n').count();
				let shift = format!(
					"The file named here is copied in at this place. \
					 In messages, the numbers of your later lines are {lines_added} too high."
				);
				note(&format!(
					"note: {}\n",
					super::located(&main.path, &code, part.reference.keyword, &shift)
				));
			}
			edits.push((bytes, text));
		}
	}
	let source = edited(&main.text, edits) + &below;
	gatherer.files.insert(0, main);
	let Gatherer { files, paths, uses_online_judge, .. } = gatherer;
	Ok(Gathered { source, code_files: files, paths, uses_online_judge })
}

/// A reference, and the code that stands for the file.
struct Part {
	reference: Reference,
	content: String,
}

impl Part {
	fn edit(&self, code: &Code) -> Edit {
		let content = &self.content;
		let text = match self.reference.form {
			Form::Module => format!(" {{\n{content}\n}}"),
			// Unlike bare parentheses, which may be needless, this raises no warning.
			Form::Expression => format!("({content}\n,).0"),
			Form::Items => format!("{content}\n"),
			Form::Text | Form::Bytes => format!(" {content}"),
		};
		(code.bytes(self.reference.span.0, self.reference.span.1), text)
	}

	/// The macros that it defines for the code after it.
	fn exported_macros(&self, code: &Code) -> Vec<&str> {
		let content = Code::new(&self.content);
		let keyword = self.reference.keyword;
		let exports = self.reference.form == Form::Items
			|| (code.item_start(keyword)..keyword).any(|at| code.text(at) == "macro_use")
			|| content.crate_attributes().any(|at| content.text(at) == "macro_use");
		if !exports {
			return Vec::new();
		}
		content.macros_defined().map(|name| name.text).collect()
	}
}

/// The scope of a macro follows the order of the text. So a file stays in its place if it gives
/// macros, or if it would meet other ones at the end of the bundle.
fn can_move(code: &Code, parts: &[Part], index: usize) -> bool {
	let (part, (earlier, later)) = (&parts[index], parts.split_at(index + 1));
	let is_item = matches!(part.reference.form, Form::Module | Form::Items);
	if !is_item || code.parent(part.reference.keyword).is_some() {
		return false;
	}
	let here = code.tokens[part.reference.keyword].start;
	let defined = code.macros_defined().filter(|name| name.start > here).map(|name| name.text);
	let defined: Vec<&str> =
		defined.chain(later.iter().flat_map(|part| part.exported_macros(code))).collect();
	let captures = |code: &Code, end: usize| {
		let mut called = code.macros_called().filter(|name| name.start < end);
		called.any(|called| defined.iter().any(|name| may_capture(name, called.text)))
	};
	part.exported_macros(code).is_empty()
		&& !captures(code, here)
		&& !earlier.iter().any(|part| captures(&Code::new(&part.content), usize::MAX))
}

#[derive(Default)]
struct Gatherer {
	purpose: Purpose,
	uses_online_judge: bool,
	files: Vec<SourceFile>,
	/// The files whose references are being followed.
	open: Vec<PathBuf>,
	paths: Vec<PathBuf>,
	bytes_read: u64,
}

impl Gatherer {
	/// A local bundle keeps the name `ONLINE_JUDGE`, which is false because we never set it.
	fn settle(&mut self, text: String) -> String {
		let edits = settling(&Code::new(&text));
		self.uses_online_judge |= !edits.is_empty();
		match self.purpose {
			Purpose::Submission => edited(&text, edits),
			Purpose::Local => text,
		}
	}

	/// `optional` says that a `cfg` can leave the whole file out.
	fn parts(&mut self, code: &Code, from: &Location, optional: bool) -> Result<Vec<Part>, String> {
		self.open.push(identity(&from.path));
		let mut parts = Vec::new();
		for reference in references(code) {
			if code.is_left_out(reference.keyword) {
				continue; // no judge compiles it, and its files may be large
			}
			let conditions = code.conditions(reference.keyword);
			let fault = |cause: String| super::located(&from.path, code, reference.keyword, &cause);
			let location = match reference.locate(code, from) {
				// This code stays on the user's machine, where rustc may find the file by itself.
				Err(_) if conditions.iter().any(|&at| code.is_local_condition(at)) => continue,
				located => located.map_err(fault)?,
			};
			let optional = optional || !conditions.is_empty();
			if optional && !location.path.exists() {
				continue;
			}
			let bytes = self.read(&location.path).map_err(fault)?;
			let text = || read_all(&bytes[..], &quoted(&location.path)).map_err(fault);
			let content = match reference.form {
				Form::Bytes => format!("b\"{}\"", bytes.escape_ascii()),
				Form::Text => format!("{:?}", text()?),
				_ => {
					self.check_nesting(&location.path).map_err(fault)?;
					self.expand(text()?, &location, optional)?
				}
			};
			parts.push(Part { reference, content });
		}
		self.open.pop();
		Ok(parts)
	}

	/// A further file's code, with the files that it leads to in their places.
	fn expand(&mut self, text: String, from: &Location, optional: bool) -> Result<String, String> {
		let text = self.settle(text);
		let code = Code::new(without_preamble(&text));
		let parts = self.parts(&code, from, optional)?;
		let content = edited(code.source, parts.iter().map(|part| part.edit(&code)).collect());
		self.files.push(SourceFile { path: from.path.clone(), text });
		Ok(content.trim_end().to_string())
	}

	fn check_nesting(&self, path: &Path) -> Result<(), String> {
		if self.open.contains(&identity(path)) {
			Err(format!("The file {} would contain itself. Remove this line.", quoted(path)))
		} else if self.open.len() >= MAX_DEPTH {
			Err(format!("The files are nested more than {MAX_DEPTH} deep. Join some of them."))
		} else {
			Ok(())
		}
	}

	fn read(&mut self, path: &Path) -> Result<Vec<u8>, String> {
		let (mut bytes, room) = (Vec::new(), MAX_BYTES - self.bytes_read);
		let read = File::open(path).and_then(|file| file.take(room + 1).read_to_end(&mut bytes));
		read.map_err(|error| {
			format!("Cannot read {}: {error}. Add the file, or remove this line.", quoted(path))
		})?;
		self.bytes_read += bytes.len() as u64;
		self.paths.push(path.to_path_buf());
		if self.bytes_read > MAX_BYTES || self.paths.len() > MAX_FILES {
			let limits = format!("{} MiB or {MAX_FILES} files", MAX_BYTES >> 20);
			return Err(format!(
				"The file {} takes the bundle past {limits}. Include less.",
				quoted(path)
			));
		}
		Ok(bytes)
	}
}
