//! Writes the expressions that bring a file into a program.
use std::path::Path;

/// An expression in which the file is the module `it`.
pub fn mount(file: &Path, expression: &str) -> String {
	format!("{{ #[path = {:?}] mod it; {} }}", file, expression)
}

/// An `Option` that holds the file's code if the file is there.
pub fn optional(file: &Path, code: impl Fn(&Path) -> String) -> String {
	if file.is_file() {
		format!("Some({})", code(file))
	} else {
		"None".to_string()
	}
}

pub fn embed(file: &Path) -> String {
	format!("include_str!({:?})", file)
}
