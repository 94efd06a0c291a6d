//! Makes the paths to the kit, which was a crate, lead to the bundle's module.
use super::code::Code;
use super::layout::Edit;
use super::paths::ItemPath;
use super::KIT;

/// The names that mean the crate in every module: its own, and those of `extern crate ... as`.
pub fn global_names<'a>(code: &Code<'a>, paths: &[ItemPath]) -> Vec<&'a str> {
	let is_global =
		|at: usize| code.reads(at, &["extern", "crate", KIT]) && code.parent(at).is_none();
	let global = paths.iter().filter(|path| path.import.is_some_and(is_global));
	global.filter_map(|path| Some(code.text(path.alias?))).chain([KIT]).collect()
}

/// Where the source gives one of `names` to a module or a type of its own.
pub fn own_item(code: &Code, paths: &[ItemPath], names: &[&str]) -> Option<usize> {
	let declared = code.declarations();
	let renamed = paths.iter().filter(|path| path.imported(code) != Some(KIT));
	declared.chain(renamed.filter_map(|path| path.alias)).find(|&at| names.contains(&code.text(at)))
}

pub fn rerouting(code: &Code, paths: &[ItemPath], names: &[&str]) -> Vec<Edit> {
	let mut edits = Vec::new();
	let insertion = |byte: usize, text: &str| (byte..byte, text.to_string());
	for path in paths.iter().filter(|path| names.contains(&code.text(path.segments[0]))) {
		let (first, last) = (path.segments[0], path.segments[path.segments.len() - 1]);
		// The crate itself, imported under the name that it has already.
		let keeps_name = path.imported(code) == Some(code.text(first))
			&& path.alias.map_or(true, |at| code.text(at) == code.text(first))
			&& code.text(last + 1) != "::";
		if let Some(keyword) = path.import {
			let (start, is_extern) = (code.item_start(keyword), code.text(keyword) == "extern");
			let clashes = keeps_name && code.parent(keyword).is_none();
			let end = path.alias.unwrap_or(last);
			if clashes && is_extern && code.text(end + 1) == ";" {
				edits.push((code.bytes(start, end + 1), String::new()));
				continue;
			} else if clashes {
				edits.push((code.tokens[last].end()..code.tokens[end].end(), " as _".to_string()));
			}
			if keeps_name || is_extern {
				edits.push(insertion(code.tokens[start].start, "#[allow(unused_imports)] "));
			}
			if is_extern {
				edits.push((code.bytes(keyword, keyword + 1), "use".to_string()));
			}
		}
		let is_nested = |open| code.opens_module(open) || code.opens_macro(open);
		if path.colons.is_some() || code.enclosing(first).any(is_nested) {
			if let Some(colons) = path.colons.map(|at| code.bytes(at, at)) {
				let follows_keyword = code.source[..colons.start].ends_with(char::is_alphabetic);
				edits.push((colons, " ".repeat(usize::from(follows_keyword))));
			}
			edits.push(insertion(code.tokens[first].start, "crate::"));
		}
	}
	edits
}
