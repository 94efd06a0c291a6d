//! The snippets and problems as the repository has them, to hold the command's own list against.
use crate::process::{entries, files, read, ROOT};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

pub struct Snippet {
	pub name: &'static str,
	pub source: &'static str,
}

pub struct Problem {
	pub name: &'static str,
	pub source: &'static str,
	pub plain: Option<&'static str>,
	/// (name, input, output).
	pub samples: Vec<(&'static str, &'static str, Option<&'static str>)>,
}

pub static SNIPPETS: LazyLock<Vec<Snippet>> = LazyLock::new(|| {
	let files = files("src/snippets", "rs").into_iter().filter(|file| stem(file) != "mod");
	files.map(|file| Snippet { name: stem(&file), source: read(&file).leak() }).collect()
});

pub static PROBLEMS: LazyLock<Vec<Problem>> = LazyLock::new(|| {
	entries("problems").iter().filter_map(|folder| Problem::read(folder)).collect()
});

impl Problem {
	fn read(folder: &Path) -> Option<Problem> {
		let (source, plain) = (text(&folder.join("main.rs"))?, text(&folder.join("plain.rs")));
		let sample = |input: PathBuf| {
			(stem(&input), &*read(&input).leak(), text(&input.with_extension("out")))
		};
		let samples = files(folder.join("samples"), "in").into_iter().map(sample).collect();
		Some(Problem { name: stem(folder), source, plain, samples })
	}

	/// A path in the problem's folder.
	pub fn file(&self, name: &str) -> PathBuf {
		problem_file(self.name, name)
	}
}

/// A path in a problem's folder.
pub fn problem_file(problem: &str, name: &str) -> PathBuf {
	[ROOT, "problems", problem, name].iter().collect()
}

fn stem(path: &Path) -> &'static str {
	path.file_stem().unwrap().to_string_lossy().into_owned().leak()
}

fn text(file: &Path) -> Option<&'static str> {
	file.is_file().then(|| &*read(file).leak())
}

pub fn snippet(name: &str) -> Option<&'static Snippet> {
	SNIPPETS.iter().find(|snippet| snippet.name == name)
}

pub fn snippet_names() -> impl Iterator<Item = &'static str> {
	SNIPPETS.iter().map(|snippet| snippet.name)
}

pub fn problem_names() -> impl Iterator<Item = &'static str> {
	PROBLEMS.iter().map(|problem| problem.name)
}
