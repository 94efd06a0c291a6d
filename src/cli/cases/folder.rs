//! Cases as files, in the layouts that contest tools save.
use super::{order, Case};
use crate::text;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Beside a `.ans`, a `.out` is usually one's own earlier output.
const ANSWER_EXTENSIONS: [&str; 2] = ["ans", "out"];
/// What a tool calls its inputs, and what it then calls the expected outputs.
const WORDS: [(&str, [&str; 2]); 2] = [("in", ["ans", "out"]), ("input", ["answer", "output"])];

/// A case that is not read until its turn, as a folder may hold hundreds of megabytes.
pub struct CaseFiles {
	name: String,
	input: PathBuf,
	expected: Option<PathBuf>,
}

impl CaseFiles {
	fn new(input: &Path, expected: impl IntoIterator<Item = PathBuf>) -> CaseFiles {
		let is_labelled = input.extension().is_some_and(|it| it == "in" || it == "txt");
		let name = if is_labelled { input.file_stem() } else { input.file_name() };
		let name = name.unwrap_or_default().to_string_lossy().into_owned();
		let expected = expected.into_iter().find(|path| path.is_file());
		CaseFiles { name, input: input.to_path_buf(), expected }
	}

	pub fn read(&self) -> Result<Case, String> {
		let expected = self.expected.as_deref().map(text::read).transpose()?;
		Ok(Case::new(&self.name, &text::read(&self.input)?, expected.as_deref()))
	}
}

/// Finding none is an error, so that no cases at all is never a pass.
pub fn find(folder: &Path) -> Result<Vec<CaseFiles>, String> {
	let mut cases = Vec::new();
	for file in visible_files(folder)? {
		match file.extension().is_some_and(|it| it == "in") {
			true => cases.push(CaseFiles::new(&file, answers_beside(&file))),
			false => cases.extend(by_prefix(&file)),
		}
	}
	for (inputs, outputs) in WORDS.iter().filter(|words| folder.join(words.0).is_dir()) {
		for file in visible_files(&folder.join(inputs))? {
			let name = file.file_name().unwrap_or_default().to_string_lossy();
			let names = outputs.iter().flat_map(|word| {
				let (same, renamed) = (name.to_string(), name.replacen(inputs, word, 1));
				[same, renamed].map(|name| folder.join(word).join(name))
			});
			let paths = names.flat_map(|path| answers_beside(&path).into_iter().chain([path]));
			let (exact, others): (Vec<_>, Vec<_>) =
				paths.partition(|path| path.file_name() == file.file_name());
			cases.push(CaseFiles::new(&file, exact.into_iter().chain(others)));
		}
	}
	cases.sort_by_cached_key(|case| order(&case.name));
	let none = format!("no .in files in {folder:?}, and no `in` folder with files");
	Some(cases).filter(|cases| !cases.is_empty()).ok_or(none)
}

fn answers_beside(file: &Path) -> [PathBuf; 2] {
	ANSWER_EXTENSIONS.map(|extension| file.with_extension(extension))
}

/// Such as `input1.txt`. Only a partner shows that a file so named is a case.
fn by_prefix(file: &Path) -> Option<CaseFiles> {
	let name = file.file_name()?.to_str()?;
	let partners = WORDS.iter().filter_map(|(input, outputs)| {
		let rest = name.strip_prefix(input)?;
		let is_numbered = rest.trim_start_matches(['_', '-']).starts_with(char::is_numeric);
		is_numbered.then(|| outputs.map(|word| file.with_file_name(format!("{word}{rest}"))))
	});
	let is_answer = ANSWER_EXTENSIONS.iter().any(|&it| file.extension() == Some(it.as_ref()));
	Some(CaseFiles::new(file, partners.flatten())).filter(|it| it.expected.is_some() && !is_answer)
}

fn visible_files(folder: &Path) -> Result<Vec<PathBuf>, String> {
	let unreadable = |error| format!("cannot read the folder {folder:?}: {error}");
	let mut files = Vec::new();
	for entry in folder.read_dir().map_err(unreadable)? {
		let entry = entry.map_err(unreadable)?;
		if !entry.file_name().to_string_lossy().starts_with('.') && !entry.path().is_dir() {
			files.push(entry.path());
		}
	}
	Ok(files)
}

/// Saves a pair under the case's name, or a numbered one if that is taken. Gives the `.in` file.
pub fn save(case: &Case, folder: &Path) -> Result<PathBuf, String> {
	let unwritable = |error| format!("cannot write in {folder:?}: {error}");
	fs::create_dir_all(folder).map_err(unwritable)?;
	let expected = case.expected.as_deref().unwrap_or_default();
	let holds = |path: &Path, text: &str| fs::read(path).is_ok_and(|old| old == text.as_bytes());
	let mut copy = 0;
	loop {
		copy += 1;
		let suffix = if copy == 1 { String::new() } else { format!("-{copy}") };
		let input = folder.join(format!("{}{suffix}.in", case.name));
		let [answer, output] = answers_beside(&input);
		if !answer.exists() && holds(&input, &case.input) && holds(&output, expected) {
			return Ok(input);
		} else if [&input, &answer, &output].iter().all(|path| path.symlink_metadata().is_err()) {
			match create(&input, &case.input).and_then(|()| create(&output, expected)) {
				Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
				written => return written.map(|()| input).map_err(unwritable),
			}
		}
	}
}

fn create(path: &Path, text: &str) -> io::Result<()> {
	File::options().write(true).create_new(true).open(path)?.write_all(text.as_bytes())
}
