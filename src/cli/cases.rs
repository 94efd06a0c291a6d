//! Test cases, from a folder or from the catalog.
use crate::catalog::Problem;
use crate::text;
use std::path::Path;

pub struct Case {
	pub name: String,
	pub input: String,
	pub expected: String,
}

impl Case {
	/// A judge's files have no byte-order mark or CRLF, whatever saved these.
	pub fn new(name: &str, input: &str, expected: &str) -> Case {
		let clean = |text: &str| text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
		Case { name: text::printable(name), input: clean(input), expected: clean(expected) }
	}
}

/// Every `.in` in the folder, with its `.out`.
pub fn in_folder(folder: &Path) -> Result<Vec<Case>, String> {
	let unreadable = |error| format!("cannot read the folder {folder:?}: {error}");
	let mut cases = Vec::new();
	for entry in folder.read_dir().map_err(unreadable)? {
		let input = entry.map_err(unreadable)?.path();
		if input.extension() == Some("in".as_ref()) {
			let name = input.file_stem().unwrap_or_default().to_string_lossy();
			let expected = text::read(&input.with_extension("out"))?;
			cases.push(Case::new(&name, &text::read(&input)?, &expected));
		}
	}
	in_order(cases).ok_or(format!("no .in files in {folder:?}"))
}

pub fn samples_of(problem: &Problem) -> Result<Vec<Case>, String> {
	let mut cases = Vec::new();
	for &(name, input, output) in problem.samples {
		let output = output.ok_or(format!("{}: {name}.in has no .out", problem.name))?;
		cases.push(Case::new(name, input, output));
	}
	in_order(cases).ok_or(format!("{} has no samples", problem.name))
}

/// With 2 before 10. No cases at all is never a pass.
fn in_order(mut cases: Vec<Case>) -> Option<Vec<Case>> {
	cases.sort_by_cached_key(|case| {
		let stem = case.name.trim_end_matches(|c: char| c.is_ascii_digit());
		(stem.to_string(), case.name.len(), case.name.clone())
	});
	Some(cases).filter(|cases| !cases.is_empty())
}
