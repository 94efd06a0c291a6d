//! The choices that a map file or the command line can make: the moves, the heuristic and the ends.
use super::search::{Heuristic, Moves, HEURISTICS, MOVES};
use crate::args::Args;
use crate::display::clip;

/// The line `moves 8` in a file means the same as `--moves 8` on the command line.
const NAMES: [&str; 4] = ["moves", "heuristic", "from", "to"];

#[derive(Default)]
pub struct Settings {
	pub moves: Option<(&'static str, Moves)>,
	pub heuristic: Option<(&'static str, Heuristic)>,
	/// As (row, column).
	pub from: Option<(usize, usize)>,
	pub to: Option<(usize, usize)>,
}

impl Settings {
	pub fn from_args(args: &Args) -> Result<Settings, String> {
		let mut settings = Settings::default();
		for name in NAMES {
			if let Some(value) = args.get(&format!("--{name}")) {
				let value = value.to_string_lossy();
				settings
					.set(name, &value)
					.map_err(|cause| format!("The option --{name} {cause}"))?;
			}
		}
		Ok(settings)
	}

	/// Reads the setting lines at the top of `text`. It leaves blank lines in their place, so that
	/// the rows of the map keep their line numbers.
	pub fn take_from(text: &mut String) -> Result<Settings, String> {
		let mut settings = Settings::default();
		let mut setting_lines = 0;
		for (index, line) in text.lines().enumerate() {
			let Some(name) = line.split_whitespace().next() else { continue };
			if !NAMES.contains(&name) {
				break;
			}
			let value = line.trim()[name.len()..].trim();
			settings
				.set(name, value)
				.map_err(|cause| format!("On line {}, the setting `{name}` {cause}", index + 1))?;
			setting_lines = index + 1;
		}
		let length: usize = text.split_inclusive('\n').take(setting_lines).map(str::len).sum();
		text.replace_range(..length, &"\n".repeat(setting_lines));
		Ok(settings)
	}

	/// These settings, and `fallback` where they make no choice.
	pub fn or(self, fallback: Settings) -> Settings {
		Settings {
			moves: self.moves.or(fallback.moves),
			heuristic: self.heuristic.or(fallback.heuristic),
			from: self.from.or(fallback.from),
			to: self.to.or(fallback.to),
		}
	}

	/// An error is the end of a sentence about the setting.
	fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
		let was_set = match name {
			"moves" => self.moves.replace(choose(&MOVES, value)?).is_some(),
			"heuristic" => self.heuristic.replace(choose(&HEURISTICS, value)?).is_some(),
			"from" => self.from.replace(place(value)?).is_some(),
			_ => self.to.replace(place(value)?).is_some(),
		};
		if was_set {
			return Err("appears for the second time.".to_string());
		}
		Ok(())
	}
}

fn choose<T: Copy>(
	choices: &[(&'static str, T)],
	value: &str,
) -> Result<(&'static str, T), String> {
	choices.iter().copied().find(|&(name, _)| name == value).ok_or_else(|| {
		let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
		format!("must be one of {}, but it is \"{}\".", names.join(", "), clip(value))
	})
}

fn place(value: &str) -> Result<(usize, usize), String> {
	let number = |word: &str| word.trim().parse().ok();
	let place = value.split_once(',').and_then(|(row, column)| number(row).zip(number(column)));
	place.ok_or_else(|| format!("must be row,column, such as 0,3, but it is \"{}\".", clip(value)))
}
