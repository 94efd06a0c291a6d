//! What the project around a source says about its compiler and its edition.
use crate::display::quoted;
use crate::place::identity;
use crate::text::{self, normalized};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

pub fn pins_toolchain(folder: &Path) -> bool {
	["rust-toolchain.toml", "rust-toolchain"].iter().any(|name| !holders(folder, name).is_empty())
}

/// The edition of the nearest `Cargo.toml`, if there is one.
pub fn edition(folder: &Path) -> Result<Option<String>, String> {
	let homes = holders(folder, "Cargo.toml");
	let Some(home) = homes.first() else { return Ok(None) };
	let mut manifest = settings(home)?;
	if !manifest.contains_key("package.name") {
		return Ok(manifest.remove("workspace.package.edition"));
	}
	if !manifest.contains_key("package.edition.workspace") {
		// Cargo builds a package that names no edition in the first one.
		return Ok(Some(manifest.remove("package.edition").unwrap_or("2015".to_string())));
	}
	let to_workspace = manifest.remove("package.workspace").unwrap_or_default();
	for root in holders(&home.join(to_workspace), "Cargo.toml") {
		if let Some(edition) = settings(&root)?.remove("workspace.package.edition") {
			return Ok(Some(edition));
		}
	}
	Err(format!(
		"The file {} takes its edition from a workspace, but no workspace gives one. Add --edition.",
		quoted(home.join("Cargo.toml"))
	))
}

/// The folders that have a file of this name, from `folder` upwards.
fn holders(folder: &Path, name: &str) -> Vec<PathBuf> {
	let folder = identity(folder);
	folder.ancestors().filter(|it| it.join(name).is_file()).map(Path::to_path_buf).collect()
}

/// The values in a folder's `Cargo.toml`, by their full keys, such as `package.edition`.
/// This is just enough of TOML for the keys above.
fn settings(folder: &Path) -> Result<HashMap<String, String>, String> {
	let text = normalized(&text::read(&folder.join("Cargo.toml"))?);
	// A string of several lines may hold anything, so we drop it.
	let text: String = text.split("\"\"\"").step_by(2).collect();
	let text: String = text.split("'''").step_by(2).collect();
	let mut settings = HashMap::new();
	let mut table = String::new();
	let bare = |key: &str| key.replace(['"', '\'', ' ', '\t', '[', ']'], "");
	for line in text.lines() {
		let line = line.split('#').next().unwrap_or(line).trim();
		let Some((key, value)) = line.split_once('=') else {
			if line.starts_with('[') {
				table = bare(line) + ".";
			}
			continue;
		};
		let mut key = format!("{table}{}", bare(key));
		// `edition = { workspace = true }` means `edition.workspace = true`.
		if bare(value) == "{workspace=true}" {
			key += ".workspace";
		}
		settings.insert(key, value.trim().replace(['"', '\''], ""));
	}
	Ok(settings)
}
