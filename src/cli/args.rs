//! Splits a command's arguments into options and the rest.
use crate::display::quoted;
use crate::suggest::unknown;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// This option takes every word up to the next option, because a shell makes many words of `A.in*`.
const LIST: &str = "--samples";

pub struct Args {
	pub positional: Vec<OsString>,
	options: Vec<(&'static str, OsString)>,
}

impl Args {
	/// `valued` options take a value, as `--name value` or `--name=value`; `flags` take none.
	pub fn parse(
		words: &[OsString],
		valued: &[&'static str],
		flags: &[&'static str],
	) -> Result<Args, String> {
		let mut args = Args { positional: Vec::new(), options: Vec::new() };
		let mut words = words.iter().cloned();
		let mut is_in_list = false;
		while let Some(word) = words.next() {
			let Some(text) = word.to_str().filter(|text| text.starts_with('-') && *text != "-")
			else {
				if is_in_list {
					args.options.push((LIST, word));
				} else {
					args.positional.push(word);
				}
				continue;
			};
			if text == "--" {
				args.positional.extend(words.by_ref());
				break;
			}
			let (typed, attached) = match text.split_once('=') {
				Some((name, value)) => (name, Some(value.into())),
				None => (text, None),
			};
			let known = || valued.iter().chain(flags).copied();
			let name = known().find(|&name| name == typed);
			let name = name.ok_or_else(|| unknown("option", typed, known().chain(["--help"])))?;
			let value = match (flags.contains(&name), attached) {
				(true, None) => OsString::new(),
				(true, Some(_)) => return Err(format!("The option {name} takes no value.")),
				(false, value) => value
					.or_else(|| words.next())
					.ok_or(format!("The option {name} needs a value."))?,
			};
			is_in_list = name == LIST;
			if args.has(name) && !is_in_list {
				return Err(format!("The option {name} is given twice."));
			}
			args.options.push((name, value));
		}
		// In `test --samples DIR main.rs`, the last word is not part of the list.
		if args.positional.is_empty() && args.all(LIST).len() > 1 {
			if let Some(last) = args.options.iter().rposition(|option| option.0 == LIST) {
				let (_name, word) = args.options.remove(last);
				args.positional.push(word);
			}
		}
		Ok(args)
	}

	pub fn all(&self, name: &str) -> Vec<&OsStr> {
		let options = self.options.iter().filter(|option| option.0 == name);
		options.map(|option| option.1.as_os_str()).collect()
	}

	pub fn get(&self, name: &str) -> Option<&OsStr> {
		self.all(name).first().copied()
	}

	pub fn has(&self, name: &str) -> bool {
		self.get(name).is_some()
	}

	/// An option's value as `convert` reads it, if the option is given.
	pub fn value<T>(
		&self,
		name: &str,
		expected: &str,
		convert: impl FnOnce(&str) -> Option<T>,
	) -> Result<Option<T>, String> {
		let Some(value) = self.get(name) else { return Ok(None) };
		let converted = value.to_str().and_then(convert);
		let mistake =
			|| format!("The option {name} must be {expected}, but it is {}.", quoted(value));
		converted.map(Some).ok_or_else(mistake)
	}

	pub fn number<T: FromStr + PartialOrd + Display>(
		&self,
		name: &str,
		unit: &str,
		range: RangeInclusive<T>,
	) -> Result<Option<T>, String> {
		let expected = format!("{unit} from {} to {}", range.start(), range.end());
		self.value(name, &expected, |word| word.parse().ok().filter(|value| range.contains(value)))
	}

	pub fn at_most_one_of(&self, [a, b]: [&str; 2]) -> Result<(), String> {
		if self.has(a) && self.has(b) {
			return Err(format!("You cannot use {a} and {b} together."));
		}
		Ok(())
	}

	/// An option that names one of `choices`.
	pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>, String> {
		let names: Vec<&str> = choices.iter().map(|choice| choice.0).collect();
		let find = |word: &str| choices.iter().find(|choice| choice.0 == word).map(|found| found.1);
		self.value(name, &format!("one of {}", names.join(", ")), find)
	}

	/// The one positional argument.
	pub fn only(&self, what: &str) -> Result<&OsStr, String> {
		match &self.positional[..] {
			[word] => Ok(word),
			[] => Err(format!("Give one {what}. Add --help to see an example.")),
			words => Err(format!("Give only one {what}. You gave {}.", words.len())),
		}
	}
}
