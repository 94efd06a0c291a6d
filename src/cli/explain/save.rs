//! Writes the file that `--svg` or `--html` names.
use crate::args::Args;
use crate::output;
use std::path::Path;

pub struct Format {
	pub option: &'static str,
	/// How each of the first lines of our files begins. It must fit those of earlier releases too.
	pub opening: &'static str,
	pub plural: &'static str,
}

impl Format {
	fn is_ours(&self, file: &str) -> bool {
		let mut lines = file.lines();
		self.opening.lines().all(|start| lines.next().is_some_and(|line| line.starts_with(start)))
	}
}

/// Does nothing unless the option is given. `render` gets the input's name, if it has one.
pub fn save(
	args: &Args,
	format: &Format,
	render: impl FnOnce(Option<&str>) -> String,
) -> Result<(), String> {
	let Some(path) = args.get(format.option).map(Path::new) else { return Ok(()) };
	let input = Path::new(args.only("file")?).file_name().filter(|&name| name != "-");
	let text = render(input.map(|name| name.to_string_lossy()).as_deref());
	output::write(path, &text, format.plural, |file| format.is_ours(file))
}
