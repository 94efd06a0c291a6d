//! Tells inputs from answers by their names, in the layouts that contest tools save.
//!
//! An input has a word such as `in` in its name, or lies in a folder of that name. Its answer has
//! the same path with another word there. The exceptions are `01` with `01.a`, and `I.1` with `O.1`.
//! The parts of a path here are joined by `/`.
use std::ops::Range;
use std::path::PathBuf;

const INPUT_WORDS: [&str; 4] = ["in", "inp", "input", "inputs"];
/// The most trusted come first: beside a `.ans`, a `.out` is usually one's own earlier output.
const ANSWER_WORDS: [&str; 7] =
	["ans", "answer", "answers", "expected", "out", "output", "outputs"];
/// A file such as `input.rs` is not a case.
const OTHER_EXTENSIONS: [&str; 17] = [
	"bat", "c", "cc", "cpp", "exe", "h", "hpp", "java", "js", "md", "o", "pdf", "png", "py", "rs",
	"sh", "zip",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
	/// It ends in `.in` or `.inp`, or lies in a folder of inputs.
	Input,
	/// Its name is like an input's, but only an answer shows that it is a case.
	LikelyInput,
	Answer,
	Other,
}

pub fn role(path: &str) -> Role {
	let (folder, name) = split(path);
	let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
	if is_among(extension, &OTHER_EXTENSIONS) {
		return Role::Other;
	}
	if is_among(extension, &["in", "inp"]) || input_folder(folder).is_some() {
		return Role::Input;
	}
	if extension == "a" || is_numbered(name, "o") {
		return Role::Answer;
	}
	match last_keyword(name) {
		Some(word) if is_among(&name[word.clone()], &INPUT_WORDS) => Role::LikelyInput,
		Some(_) => Role::Answer,
		None if is_numbered(name, "i") => Role::LikelyInput,
		None if name.bytes().all(|byte| byte.is_ascii_digit()) => Role::LikelyInput,
		None => Role::Other,
	}
}

/// The answers of an input, the most trusted first. `existing` gives the file at a path.
pub fn answers(input: &str, existing: impl Fn(&str) -> Option<PathBuf>) -> Vec<PathBuf> {
	let apart: Vec<PathBuf> = answers_apart(input).iter().filter_map(|it| existing(it)).collect();
	if !apart.is_empty() {
		return apart;
	}
	let (folder, name) = split(input);
	answer_names(name).iter().filter_map(|name| existing(&format!("{folder}{name}"))).collect()
}

/// The paths where the answer may be in a folder of answers, the most trusted first.
fn answers_apart(input: &str) -> Vec<String> {
	let (folder, name) = split(input);
	let Some(word) = input_folder(folder) else { return Vec::new() };
	let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
	let mut names = vec![name.to_string()];
	names.extend(answer_names(name));
	for extension in ["ans", "out"] {
		names.push(format!("{stem}.{extension}"));
		names.extend(renamed(stem).iter().map(|stem| format!("{stem}.{extension}")));
	}
	let mut paths = Vec::new();
	for folder in with_answer_words(folder, word) {
		paths.extend(names.iter().map(|name| format!("{folder}{name}")));
	}
	paths
}

fn answer_names(input_name: &str) -> Vec<String> {
	let mut names = renamed(input_name);
	if is_numbered(input_name, "i") {
		names.push(input_name.replace('I', "O").replace('i', "o"));
	} else if !input_name.contains('.') {
		names.extend(["a", "ans", "out"].map(|extension| format!("{input_name}.{extension}")));
	}
	names
}

/// Whether the name is this letter, a dot and a number.
fn is_numbered(name: &str, letter: &str) -> bool {
	let Some((stem, number)) = name.split_once('.') else { return false };
	stem.eq_ignore_ascii_case(letter) && number.parse::<u32>().is_ok()
}

/// Nothing, unless the last keyword of the name is an input's.
fn renamed(name: &str) -> Vec<String> {
	match last_keyword(name) {
		Some(word) if is_among(&name[word.clone()], &INPUT_WORDS) => with_answer_words(name, word),
		_ => Vec::new(),
	}
}

/// The text with each word for an answer in the place of `word`, as in `out`, `Out` and `OUT`.
fn with_answer_words(text: &str, word: Range<usize>) -> Vec<String> {
	let mut texts = Vec::new();
	for new in ANSWER_WORDS {
		for capitals in [0, 1, new.len()] {
			let new = new[..capitals].to_uppercase() + &new[capitals..];
			texts.push(format!("{}{new}{}", &text[..word.start], &text[word.end..]));
		}
	}
	texts
}

/// The place of the last word for an input or an answer. So `walk_in.out` is an answer.
fn last_keyword(name: &str) -> Option<Range<usize>> {
	let is_letter = |at: usize| name.as_bytes().get(at).is_some_and(u8::is_ascii_alphabetic);
	let mut words = (1..=name.len()).rev().filter(|&end| is_letter(end - 1) && !is_letter(end));
	words.find_map(|end| {
		INPUT_WORDS.iter().chain(&ANSWER_WORDS).find_map(|keyword| {
			let start = end.checked_sub(keyword.len())?;
			// A long keyword may end a word, as in `sampleInput`. A short one may not: see `main`.
			let stands_out = keyword.len() > 3 || start == 0 || !is_letter(start - 1);
			let is_here = stands_out && name.get(start..end)?.eq_ignore_ascii_case(keyword);
			is_here.then_some(start..end)
		})
	})
}

/// The place of the last part of `folder` that is a word for an input.
fn input_folder(folder: &str) -> Option<Range<usize>> {
	let mut found = None;
	let mut start = 0;
	for part in folder.split('/') {
		if is_among(part, &INPUT_WORDS) {
			found = Some(start..start + part.len());
		}
		start += part.len() + 1;
	}
	found
}

/// The folder with its last `/`, and the file's name.
fn split(path: &str) -> (&str, &str) {
	path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

fn is_among(word: &str, words: &[&str]) -> bool {
	words.iter().any(|known| known.eq_ignore_ascii_case(word))
}
