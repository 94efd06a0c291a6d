//! Finds the cases that a user names: by their input files, or by a folder with its subfolders.
use super::layout::{answers, role, Role};
use super::{order, Case};
use crate::display::quoted;
use crate::place::{identity, in_real_folder};
use crate::text;
use std::collections::{BTreeMap, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf, MAIN_SEPARATOR, MAIN_SEPARATOR_STR};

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

/// A file that may be the input of a case.
struct Candidate {
	name: String,
	file: PathBuf,
	role: Role,
	/// The most trusted comes first.
	answers: Vec<PathBuf>,
}

/// Finding no case is an error, so that an empty folder is never a pass.
pub fn find(paths: &[&OsStr]) -> Result<Samples, String> {
	let mut candidates = Vec::new();
	for path in paths.iter().map(Path::new) {
		if path.is_dir() {
			// Two folders may both have a case 1.
			let prefix = if paths.len() > 1 { path } else { Path::new("") };
			candidates.extend(in_folder(path, prefix)?);
		} else {
			candidates.push(named(path)?);
		}
	}
	let all_answers: HashSet<&PathBuf> = candidates.iter().flat_map(|it| &it.answers).collect();

	let mut samples = Samples { cases: Vec::new(), skipped: Vec::new() };
	for Candidate { name, file, role, answers } in &candidates {
		let lack = match (role, answers.first()) {
			_ if all_answers.contains(file) => continue,
			(Role::Input, _) | (_, Some(_)) => {
				let name = name.strip_suffix(".in").or(name.strip_suffix(".txt")).unwrap_or(name);
				let expected = answers.first().cloned();
				samples.cases.push(CaseFiles { name: name.into(), input: file.clone(), expected });
				continue;
			}
			(Role::LikelyInput, None) => "looks like an input, but it has no answer",
			(Role::Answer, None) => "looks like an answer, but it has no input",
			(Role::Other, None) => "is not named like an input",
		};
		samples.skipped.push(format!("The file {} {lack}.", quoted(name)));
	}
	if samples.cases.is_empty() {
		let first_skipped = samples.skipped.first().map_or(String::new(), |it| format!(" {it}"));
		return Err(format!(
			"There are no cases in {}.{first_skipped} A case is a pair such as 1.in and 1.out.",
			Vec::from_iter(paths.iter().map(quoted)).join(" or ")
		));
	}
	samples.cases.sort_by_cached_key(|case| order(&case.name));
	Ok(samples)
}

fn named(typed: &Path) -> Result<Candidate, String> {
	typed.metadata().map_err(|error| format!("Cannot read {}: {error}.", quoted(typed)))?;
	let slashed = |path: &Path| path.to_string_lossy().replace(MAIN_SEPARATOR, "/");
	let existing = |path: &str| {
		let file = PathBuf::from(path.replace('/', MAIN_SEPARATOR_STR));
		if file.is_file() {
			Some(in_real_folder(&file))
		} else {
			None
		}
	};
	// The folder `in` may be missing from the typed path, or from the real one if it is a link.
	let file = in_real_folder(typed);
	let answers = [&file, typed].map(|path| answers(&slashed(path), existing)).concat();
	let name = typed.to_string_lossy().into_owned();
	Ok(Candidate { name, role: role(&slashed(&file)), file, answers })
}

/// Their names start with `prefix`.
fn in_folder(folder: &Path, prefix: &Path) -> Result<Vec<Candidate>, String> {
	let files = files_under(folder)?;
	let mut candidates = Vec::new();
	for (path, file) in &files {
		let role = role(path);
		let answers = match role {
			Role::Answer => Vec::new(),
			Role::Other if !files.contains_key(&format!("{path}.a")) => continue,
			_ => answers(path, |path| files.get(path).cloned()),
		};
		let name = prefix.join(path).to_string_lossy().into_owned();
		candidates.push(Candidate { name, file: file.clone(), role, answers });
	}
	Ok(candidates)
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
