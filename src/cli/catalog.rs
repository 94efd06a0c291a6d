//! The snippets and problems that the tool carries, and what their headers say.
use crate::limit::{Limit, Origin};
use crate::parts::checking::Checker;
use crate::parts::Recipe;
use astar_kit::seeded_rng::Rng;
use std::str::FromStr;

pub struct Snippet {
	pub name: &'static str,
	pub source: &'static str,
}

pub struct Problem {
	pub name: &'static str,
	pub source: &'static str,
	/// The solution on plain snippets, where there is one.
	pub plain: Option<&'static str>,
	/// (name, input, output).
	pub samples: &'static [(&'static str, &'static str, Option<&'static str>)],
	/// Where many answers are right.
	pub check: Option<Checker>,
	pub generator: Option<Generator>,
}

/// What a problem's `generator.rs` exports.
pub struct Generator {
	/// Makes one small input that a person can read.
	pub tiny: fn(&mut Rng) -> String,
	pub tiny_cases: u64,
	/// From small to large.
	pub recipes: &'static [Recipe],
}

include!(concat!(env!("OUT_DIR"), "/catalog.rs"));

pub fn snippet(name: &str) -> Option<&'static Snippet> {
	SNIPPETS.iter().find(|snippet| snippet.name == name)
}

pub fn problem(name: &str) -> Option<&'static Problem> {
	PROBLEMS.iter().find(|problem| problem.name == name)
}

pub fn snippet_names() -> impl Iterator<Item = &'static str> {
	SNIPPETS.iter().map(|snippet| snippet.name)
}

pub fn problem_names() -> impl Iterator<Item = &'static str> {
	PROBLEMS.iter().map(|problem| problem.name)
}

fn header(source: &str) -> impl Iterator<Item = &str> {
	source.lines().filter_map(|line| line.trim_start().strip_prefix("//!")).map(str::trim)
}

/// The first paragraph of a snippet's or a solution's header, on one line.
pub fn summary(source: &str) -> String {
	header(source).take_while(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
}

impl Problem {
	pub fn solution(&self, plain: bool) -> Result<&'static str, String> {
		let source = if plain { self.plain } else { Some(self.source) };
		source.ok_or(format!("The problem {} has no plain solution. Leave out --plain.", self.name))
	}

	/// The header up to `State:`, where it starts to give the solution away.
	pub fn statement(&self) -> String {
		let lines = header(self.source).take_while(|line| !line.starts_with("State:"));
		lines.collect::<Vec<_>>().join("\n").trim_end().to_string()
	}

	/// In seconds, where it is known.
	pub fn time_limit(&self) -> Option<Limit<f64>> {
		self.limit("Time limit: ", " s")
	}

	/// In MB, where it is known.
	pub fn memory_limit(&self) -> Option<Limit<u64>> {
		self.limit("Memory limit: ", " MB")
	}

	fn limit<T: FromStr>(&self, label: &str, unit: &str) -> Option<Limit<T>> {
		let field = header(self.source).find_map(|line| line.strip_prefix(label))?;
		let (amount, ending) = field.split_once(unit)?;
		let origin = match ending {
			"." => Origin::Judge,
			", as contestants report." => Origin::Reported,
			_ => return None,
		};
		Some(Limit { amount: amount.parse().ok()?, origin })
	}
}
