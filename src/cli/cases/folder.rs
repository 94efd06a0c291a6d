//! Finds the cases in a user's folder and in its subfolders.
use super::layout::{answers_apart, answers_beside, role, Role};
use super::{order, Case};
use crate::output::identity;
use crate::text::{self, quoted};
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

const MAX_ENTRIES: usize = 200_000;

/// A case that is not read until its turn, because a folder may hold hundreds of megabytes.
pub struct CaseFiles {
	name: String,
	input: PathBuf,
	expected: Option<PathBuf>,
}

impl CaseFiles {
	pub fn read(&self) -> Result<Case, String> {
		let expected = self.expected.as_deref().map(text::read).transpose()?;
		Ok(Case::new(&self.name, &text::read(&self.input)?, expected.as_deref()))
	}
}

pub struct Samples {
	pub cases: Vec<CaseFiles>,
	/// A sentence for each file that looks like half of a case, and will not be run.
	pub skipped: Vec<String>,
}

/// Finding no case is an error, so that an empty folder is never a pass.
pub fn find(folder: &Path) -> Result<Samples, String> {
	let files = files_under(folder)?;
	let answers_of = |path: &str| {
		let existing = |paths: Vec<String>| -> Vec<String> {
			paths.into_iter().filter(|path| files.contains_key(path)).collect()
		};
		let apart = existing(answers_apart(path));
		if apart.is_empty() {
			existing(answers_beside(path))
		} else {
			apart
		}
	};
	let could_be_input = |path: &str| match role(path) {
		Role::Input | Role::LikelyInput => true,
		Role::Answer => false,
		Role::Other => files.contains_key(&format!("{path}.a")),
	};
	let inputs = files.keys().filter(|path| could_be_input(path));
	let answers: BTreeMap<&String, Vec<String>> = inputs.map(|it| (it, answers_of(it))).collect();
	let all_answers: HashSet<&String> = answers.values().flatten().collect();

	let mut samples = Samples { cases: Vec::new(), skipped: Vec::new() };
	for (path, file) in files.iter().filter(|(path, _)| !all_answers.contains(path)) {
		let answer = answers.get(path).and_then(|found| found.first());
		let lack = match (role(path), answer) {
			(Role::Input, _) | (_, Some(_)) => {
				let name = path.strip_suffix(".in").or(path.strip_suffix(".txt")).unwrap_or(path);
				let expected = answer.map(|answer| files[answer].clone());
				samples.cases.push(CaseFiles { name: name.into(), input: file.clone(), expected });
				continue;
			}
			(Role::Other, None) => continue,
			(Role::LikelyInput, None) => "an input, but it has no answer",
			(Role::Answer, None) => "an answer, but it has no input",
		};
		samples.skipped.push(format!("The file {} looks like {lack}.", quoted(path)));
	}
	if samples.cases.is_empty() {
		let first_skipped = samples.skipped.first().map_or(String::new(), |it| format!(" {it}"));
		return Err(format!(
			"There are no cases in {}.{first_skipped} A case is a pair such as 1.in and 1.out.",
			quoted(folder)
		));
	}
	samples.cases.sort_by_cached_key(|case| order(&case.name));
	Ok(samples)
}

/// Each file under its relative path. Hidden files and Cargo's `target` folder are left out.
fn files_under(root: &Path) -> Result<BTreeMap<String, PathBuf>, String> {
	let mut files = BTreeMap::new();
	let mut entries_seen = 0;
	// With each folder go those above it, because a link can lead back to one of them.
	let mut folders = vec![(String::new(), root.to_path_buf(), vec![identity(root)])];
	while let Some((prefix, folder, above)) = folders.pop() {
		let unreadable = |error| format!("Cannot read the folder {}: {error}.", quoted(&folder));
		for entry in folder.read_dir().map_err(unreadable)? {
			let entry = entry.map_err(unreadable)?;
			entries_seen += 1;
			if entries_seen > MAX_ENTRIES {
				return Err(format!(
					"The folder {} holds more than {MAX_ENTRIES} files. Choose a smaller one.",
					quoted(root)
				));
			}
			// Escapes keep two names apart even if they are not UTF-8.
			let escaped = |name| format!("{name:?}").trim_matches('"').to_string();
			let name = entry.file_name().into_string().unwrap_or_else(escaped);
			let path = entry.path();
			if name.starts_with('.') {
				continue;
			}
			if !path.is_dir() {
				files.insert(format!("{prefix}{name}"), path);
			} else if !path.join("CACHEDIR.TAG").exists() && !above.contains(&identity(&path)) {
				let above = [&above[..], &[identity(&path)]].concat();
				folders.push((format!("{prefix}{name}/"), path, above));
			}
		}
	}
	Ok(files)
}
