//! Joins a solution and the snippets that it names into the one file that a judge takes.
pub mod command;
pub mod help;
mod tokens;

use crate::catalog::{self, SNIPPETS};
use crate::suggest::unknown;
use std::path::Path;
use tokens::{code_tokens, is_word_char};

/// Bundles a user's file, which may lead to others beside it.
pub fn bundle_file(path: &Path) -> Result<String, String> {
	let source = crate::text::read(path)?;
	// `bundle a.rs > a.rs` empties the file before we start; succeeding would hide that.
	if source.is_empty() {
		return Err(format!("{path:?} is empty"));
	}
	bundle(&source)
}

/// The source comes first and unchanged, so that a judge's line numbers are the user's own.
pub fn bundle(source: &str) -> Result<String, String> {
	let tokens = code_tokens(source);
	let has = |words: &[&str]| tokens.windows(words.len()).any(|window| window == words);
	if !has(&["astar_kit"]) || has(&["mod", "astar_kit"]) {
		return Ok(source.to_string());
	} else if has(&["extern", "crate", "astar_kit"]) {
		return Err("remove `extern crate astar_kit`: in a bundle, astar_kit is a module".into());
	}
	for (at, _) in tokens.iter().enumerate().filter(|token| *token.1 == "astar_kit") {
		let is_known = |name: &&str| *name == "self" || catalog::snippet(name).is_some();
		if let Some(name) = names_under(&tokens[at + 1..]).into_iter().find(|n| !is_known(n)) {
			return Err(unknown("snippet", name, catalog::snippet_names()));
		}
	}
	let named = SNIPPETS.iter().filter(|snippet| has(&[snippet.name]));
	let snippets: String = named.map(|snippet| snippet.source).collect();
	if snippets.is_empty() {
		return Ok(source.to_string());
	}
	Ok(format!("{source}\nmod astar_kit {{\n{snippets}}}\n"))
}

/// The first segments of `::name` or `::{a::x, b::{y, z}}`.
fn names_under<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
	let [":", ":", path @ ..] = tokens else { return Vec::new() };
	// For each open brace: whether it stands directly under the crate.
	let (mut names, mut braces, mut at_root) = (Vec::new(), Vec::new(), true);
	for &token in path {
		match token {
			"{" => braces.push(at_root),
			"}" => drop(braces.pop()),
			"," => at_root = braces.last() == Some(&true),
			_ => {
				if at_root && token.starts_with(is_word_char) {
					names.push(token);
				}
				at_root = false;
			}
		}
		if braces.is_empty() {
			break;
		}
	}
	names
}
