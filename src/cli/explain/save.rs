//! Writes the file that `--svg` or `--html` names.
use crate::args::Args;
use crate::output::{self, Syntax};
use std::path::Path;

/// Refuses both files unless both may be written.
pub fn check_outputs(args: &Args) -> Result<(), String> {
	let paths = ["--svg", "--html"].into_iter().filter_map(|option| args.get(option));
	output::check(&Vec::from_iter(paths.map(Path::new)), Syntax::Markup)
}

/// Does nothing unless the option is given. `render` gets the input's name, if it has one.
pub fn save(
	args: &Args,
	option: &str,
	render: impl FnOnce(Option<&str>) -> String,
) -> Result<(), String> {
	let Some(path) = args.get(option).map(Path::new) else { return Ok(()) };
	let input = Path::new(args.only("file")?).file_name().filter(|&name| name != "-");
	let text = render(input.map(|name| name.to_string_lossy()).as_deref());
	output::write(path, &text, Syntax::Markup)
}
